#pragma once

#include "lab/scene/settings.h"

// Runs until the user quits.
void runWindow(const Settings &settings);
