#pragma once

#include "mesh.h"

// Appends a face's triangles, three corners each. The face may be concave, or cross itself.
// Throws if a coordinate is not finite.
void triangulate(const std::vector<Vertex> &face, std::vector<Vertex> &corners);
