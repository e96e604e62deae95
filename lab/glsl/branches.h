#pragma once

#include "lab/gl/program.h"

// Empties each line that an #if leaves out, and the conditions' own lines. The driver's
// preprocessor decides, as only it knows its own macros.
ShaderSource withoutDeadBranches(ShaderSource source);
