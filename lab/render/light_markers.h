#pragma once

#include "lab/options/panes.h"
#include "lettering.h"

// Where an eye-space point of a pane falls, given where the whole picture shows.
glm::vec2 onScreen(const glm::vec3 &pointEye, const Pane &pane, const Box &picture);

// A point light is a sun, and a directional one three arrows. A light that is out of view stays at
// the pane's edge. With --show-lights, a spotlight has its cone.
void drawLightMarkers(const Box &picture, const Pane &pane);
