#pragma once

#include "lab/scene/lighting.h"

#include <string>
#include <vector>

// The classic table, as in Silicon Graphics' "teapots" demonstration. It expects an ambient light
// of 1.
const std::vector<std::pair<std::string, Material>> &classicMaterials();
