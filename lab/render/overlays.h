#pragma once

#include "mesh_store.h"

// Both draw under the current modelview matrix, over a surface that is already in the depth buffer.
void drawWireframe(Models &models, const std::string &name, int detail);
void drawNormals(const std::vector<Vertex> &vertices);
