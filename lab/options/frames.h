#pragma once

#include "lab/scene/settings.h"

bool isSweep(const std::string &text); // NAME=FROM:TO

// The settings of one of the frames: part of a full turn or, with sweeps, part of the way from each
// FROM to its TO. Throws if a value on the way is not allowed.
Settings frameOf(const Settings &settings, int frame);
