#pragma once

#include "options.h"

// Returns the exit status: 0 if every required row passed, 2 if a path held no pair, or else 1.
int runCheck(const CheckOptions &options);
