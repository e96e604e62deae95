#pragma once

#include "lab/scene/scene.h"

// What the settings and their lesson come to: one scene, or the left and the right one. In the
// difference view they lie on top of each other.
std::vector<Scene> scenesOf(const Settings &settings);
