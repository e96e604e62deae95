#pragma once

#include "mesh.h"

// With 7 quads along each patch, this is glutSolidTeapot(2).
Mesh teapotMesh(int quadsAlongPatch);
