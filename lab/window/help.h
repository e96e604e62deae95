#pragma once

#include "lab/render/lettering.h"

// The list of the keys and of what the mouse does, in the middle of the room.
void drawHelp(const Box &room);
