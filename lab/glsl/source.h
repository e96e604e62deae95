#pragma once

#include "lab/base/files.h"
#include "lab/gl/program.h"

// Reads a shader as plain ASCII, with comments emptied and line numbers kept.
ShaderSource readShader(GLenum stage, const fs::path &path);
