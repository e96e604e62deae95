#pragma once

#include "mesh.h"

#include <string>

// A closed surface whose faces all look inwards shows only its unlit back. This turns the triangles
// round, unless they have normals of their own. Returns what to tell the user, if anything.
std::string mendInsideOut(std::vector<Vertex> &corners);

// Turns loose triangles, three corners each, into a mesh to draw: centred, with its farthest vertex
// 2 from the centre, and with whatever normals and texture coordinates were missing (zero).
// Throws if no triangle has an area.
Mesh finishedMesh(std::vector<Vertex> corners);
