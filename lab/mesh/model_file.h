#pragma once

#include "lab/base/files.h"
#include "mesh.h"

struct ModelFile {
    Mesh mesh;
    std::vector<std::string> notes; // what was ignored or mended, to tell the user once
    std::vector<fs::path> filesRead;
};

// Reads an OBJ, PLY, STL or glTF file, ready to draw. Throws FileError.
ModelFile readModel(const fs::path &path);
