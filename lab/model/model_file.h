#pragma once

#include "lab/files.h"
#include "mesh.h"

// Reads an OBJ, PLY, STL or glTF file, ready to draw. Throws FileError.
Mesh readModel(const fs::path &path);
