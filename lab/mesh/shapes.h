#pragma once

#include "mesh.h"

#include <string>

const std::vector<std::string> &shapeNames();
bool isShape(const std::string &name);
inline bool isModelFile(const std::string &name) {
    return !name.empty() && !isShape(name);
}

Mesh shapeMesh(const std::string &name, int detail);
