#pragma once

#include "lab/glsl/pair_finder.h"
#include "trial_renderer.h"
#include "verdict.h"

// Judges a pair on every row.
Verdict examine(const PairFiles &files, TrialRenderer &renderer, bool withPictures);
