#pragma once

#include "window_state.h"

// The right-click menu, from the actions and the parameters. Returns what was chosen, if anything.
Command layOutMenu(WindowState &state);
