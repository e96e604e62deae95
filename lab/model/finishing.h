#pragma once

#include "mesh.h"

// Turns loose triangles, three corners each, into a mesh to draw: centred, with its farthest vertex
// 2 from the centre, and with whatever normals and texture coordinates were missing (zero).
// Throws if no triangle has an area.
Mesh finishedMesh(std::vector<Vertex> corners);
