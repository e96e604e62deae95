#pragma once

#include "window_state.h"

// Lays out the text, the panel and the markers over the last frame.
void layOutHud(WindowState &state);
