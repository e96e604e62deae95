#pragma once

#include "mesh.h"

// For each vertex, the unit vector along the surface in which its u coordinate grows.
std::vector<glm::vec3> tangentsOf(const Mesh &mesh);
