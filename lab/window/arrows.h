#pragma once

#include "lab/inspect/probe.h"

// The probe's vectors, drawn flat over the picture. Their names keep to the part that is in view.
void drawProbeArrows(const Box &picture, const Box &inView, const Probe &probe);
