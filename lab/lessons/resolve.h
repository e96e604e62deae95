#pragma once

#include "lab/scene/scene.h"

// One picture of the settings' own size. It ignores their view and their panes.
Scene sceneOf(const Settings &settings);
