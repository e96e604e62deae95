#pragma once

#include "reading.h"

// Splits a name into words, and looks them up. `typeName` is that of the struct or block that it is
// in. Letters that stand for matrices, as in uMVP, are read only for a matrix.
Meaning meaningOf(const Variable &variable, const std::string &typeName);
