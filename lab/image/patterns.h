#pragma once

#include "image.h"

// The lessons' own textures. Both repeat without a seam.
enum class Pattern { Tiles, Bricks };

Image patternImage(Pattern pattern);
