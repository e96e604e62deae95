#pragma once

#include "lab/inspect/probe.h"

// Marks in the scene, drawn flat over the picture.

void drawLightMarker(const Scene &scene, const Box &room);
void drawProbeMarks(const Probe &probe);
