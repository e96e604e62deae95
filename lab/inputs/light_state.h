#pragma once

#include "lab/scene/lighting.h"

// Hands the state to OpenGL, for shaders and fixed function alike. Positions and directions go
// through the current modelview matrix. It does not enable GL_LIGHTING.
void applyLighting(const Lighting &lighting);
