#pragma once

#include "declarations.h"

// What GLSL itself provides: its types, and OpenGL's variables.

// How many numbers it has, and in how many columns. Both are 0 unless it is a scalar, a vector or a
// matrix.
struct Shape {
    int rows = 0, columns = 0;
};
Shape shapeOf(const std::string &type);

// The type of a matrix's column, or of so many of a vector's components. Empty for any other type.
std::string partOf(const std::string &type, size_t components);

// Those that a lighting shader writes or starts from, and the structs that it may copy.
const std::vector<Declaration> &builtInDeclarations();
