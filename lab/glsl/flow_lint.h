#pragma once

#include "lab/gl/program.h"

// Mistakes within one shader that compile without a word: a local that is read before it is set, an
// integer division that gives 0, and a local that hides an output. Lines of "file:line: warning".
std::vector<std::string> mistakesInFlow(const ShaderSource &source);

// Starts each variable that is read before it is set at this value, and adds it to `names`.
ShaderSource withUnsetVariablesAt(int value, ShaderSource source, std::vector<std::string> &names);
