#pragma once

#include "source.h"

// Mistakes that compile, or that drivers word badly, as lines of "file:line: message".
std::vector<std::string> silentMistakes(const ShaderSource &vert, const ShaderSource &frag);
