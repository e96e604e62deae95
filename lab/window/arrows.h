#pragma once

#include "lab/inspect/probe.h"

// The probe's vectors, drawn flat over the picture.
void drawProbeArrows(const Box &picture, const Probe &probe);
