#pragma once

#include "panel.h"

// Everything that the window draws over the picture. Returns the panel, for the mouse.
Panel drawHud(WindowState &state, const Drawn &drawn);
