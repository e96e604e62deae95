#pragma once

#include "window_state.h"

// Lays out the text, the panel and the markers round the last frame. Returns what a button asks
// for.
Command layOutHud(WindowState &state);
