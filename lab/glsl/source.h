#pragma once

#include "lab/files.h"
#include "program.h"

// Reads a shader as plain ASCII, with comments emptied and line numbers kept.
ShaderSource readShader(GLenum stage, const fs::path &path);

// Replaces an identifier, but not the longer ones that contain it.
std::string renamed(const std::string &text, const std::string &from, const std::string &to);
