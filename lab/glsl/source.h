#pragma once

#include "lab/files.h"
#include "program.h"

// Reads a shader as plain ASCII, with comments emptied and line numbers kept.
ShaderSource readShader(GLenum stage, const fs::path &path);
