#pragma once

#include "trial_stage.h"

// Each term is a strength, times the light's colour, times the model's colour. An input called
// "ambient" may be any part of that product, depending on what the shader multiplies it by.

// A role that will do until the trial.
std::string firstRoleInTerm(const Input &input);

// Sees what else each term is multiplied by, and shares the rest among the term's own inputs.
void shareOutTerms(Reading &reading, TrialStage &stage);
