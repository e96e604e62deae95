#pragma once

#include "window_state.h"

// The panes, and the values that the pair reads. Returns what a button or a drag asks for.
Command layOutPanel(const Box &room, WindowState &state);
