#pragma once

#include "lab/inspect/probe.h"

// Marks in the scene, drawn flat over the picture.

void drawLightMarker(const Canvas &canvas, const Settings &settings, const Pane &pane,
                     const Box &room);
void drawProbeArrows(const Canvas &canvas, const Settings &settings, const Probe &probe);
