#pragma once

#include "source.h"

// Mistakes that compile, or that drivers word badly, as lines of "file:line: message".
std::vector<std::string> silentMistakes(const ShaderSource &vert, const ShaderSource &frag);

// Under each "file:line: ..." of the message that is about this source, adds that line's text.
std::string withSourceLines(const std::string &message, const ShaderSource &source);
