#pragma once

#include "mesh.h"

// The mesh with each face's own normal at its corners. Flat shading takes a triangle's colour from
// its last corner, so the two halves of a flat quad end in the same one.
Mesh faceted(const Mesh &smooth);
