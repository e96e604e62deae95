#pragma once

#include "faces.h"
#include "lab/base/files.h"

constexpr int maxModelMebibytes = 512;

// One reader for each format. Materials are skipped. Each throws the cause, without the file's
// name.

void readObj(std::istream &file, Faces &faces);
void readPly(std::string bytes, Faces &faces);
void readStl(std::string bytes, Faces &faces);
// Returns the other files that it read.
std::vector<fs::path> readGltf(const fs::path &path, Faces &faces);
