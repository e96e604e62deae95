#pragma once

#include "trial_renderer.h"
#include "verdict.h"

// Judges a pair on every row.
Verdict examine(const PairChoice &choice, TrialRenderer &renderer, bool withPictures);
