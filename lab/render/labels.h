#pragma once

#include "renderer.h"

std::string labelOf(Shading shading);

// Names each pane in large letters, and adds the dividing line or the heat map's scale. Returns how
// far down from the top they reach.
float drawLabels(const Settings &settings, const Drawn &drawn);
// The scale of a painted variable, from `top` down. Returns its bottom.
float drawKey(float top, const Drawn &drawn);
