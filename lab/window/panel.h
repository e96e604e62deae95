#pragma once

#include "window_state.h"

// The values that the pair reads, at the bottom left of `room`. Dragging one changes the settings.
void layOutPanel(const Box &room, const FedPair &pair, const Scene &scene, Settings &settings);
