#pragma once

#include "mesh.h"

// Appends a face's triangles, three corners each. The face may be concave, or cross itself.
void triangulate(const std::vector<Vertex> &face, std::vector<Vertex> &corners);
