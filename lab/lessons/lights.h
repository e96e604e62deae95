#pragma once

#include "lab/scene/lighting.h"
#include "lab/scene/settings.h"

// The ambient, diffuse and specular strengths, after --terms.
glm::vec3 termStrengths(const Settings &settings);

Lighting lightingOf(const Settings &settings);
