#pragma once

#include "renderer.h"

// Small enough that each label fits its pane, and stays in the margin above the model.
LabelFace labelFaceFor(const Drawn &drawn);

// Where a pane shows, given where the whole picture does.
Box boxOf(const Pane &pane, const Box &picture);
bool isLight(const glm::vec4 &background);

// Draws each pane's label and scale, and the line of a wipe. Returns the lowest point of the
// first's.
float drawLabels(const Box &picture, const Settings &settings, const Drawn &drawn,
                 int chosenPane = -1);
