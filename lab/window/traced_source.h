#pragma once

#include "lab/inspect/trace.h"

// A shader's source, with each value beside the line that set it. A click on a value paints that
// variable.
void layOutSource(const ShaderSource &source, const Trace &trace, Settings &settings);
