#pragma once

#include "lab/scene/settings.h"

// The commands that draw without a window. They throw on bad input.

void runRender(Settings settings, const std::string &output);
void runProbe(const Settings &settings, const std::string &pixel);
void runInputs(const Settings &settings);
