#pragma once

#include "lab/settings.h"

// Runs until the user quits.
void runWindow(const Settings &settings);
