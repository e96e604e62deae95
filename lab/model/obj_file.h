#pragma once

#include "mesh.h"

#include <istream>

// An OBJ file's triangles, three corners each. Groups and materials are skipped, as the lab uses
// neither. Throws the cause, with the line.
//
// This is the one format that Assimp does not read for us. It drops or misreads awkward lines
// without a word, so each would have to be parsed here first anyway, and its own parse takes twice
// as long.
std::vector<Vertex> objTriangles(std::istream &file);
