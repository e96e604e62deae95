#pragma once

#include "lab/glsl/pairing.h"
#include "studio.h"
#include "verdict.h"

// Judges a pair on every row.
Verdict examine(const PairFiles &files, Studio &studio, bool withPictures);
