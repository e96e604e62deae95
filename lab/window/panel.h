#pragma once

#include "window_state.h"

// The panes, and the values that the pair reads. Dragging one changes the settings. Returns what a
// button asks for.
Command layOutPanel(const Box &room, WindowState &state);
