#pragma once

#include "lab/inspect/probe.h"

// The probe's numbers and findings, and a tab for each traced shader.
void layOutInspector(const Box &box, const Probe &probe, Settings &settings);
