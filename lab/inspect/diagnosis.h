#pragma once

#include "lab/render/scene_drawer.h"

// Why a pair that compiles may still not show what its author meant. Empty if all is well.
std::vector<std::string> warningsAbout(const Pair &pair, Scene &scene, const Settings &settings);

// What is wrong with the --uniform flags for this pair, or nothing.
std::string uniformMismatch(const Pair &pair, const Settings &settings);
