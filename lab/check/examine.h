#pragma once

#include "studio.h"
#include "verdict.h"

// Finds the pair at a path, and judges it on every row.
Verdict examine(const std::string &path, Studio &studio, bool withPictures);
