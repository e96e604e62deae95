#pragma once

#include "window_state.h"

// Lays out the text, the panel and the markers round the last frame. Returns what the panel asks
// for.
Command layOutHud(WindowState &state);
