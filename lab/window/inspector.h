#pragma once

#include "lab/inspect/probe.h"

// The probe's numbers, and the shaders' source with each value beside the line that set it. A click
// on a value paints that variable.
void layOutInspector(const Box &box, const Probe &probe, Settings &settings);
