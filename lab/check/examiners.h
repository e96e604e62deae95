#pragma once

#include "lab/glsl/pair_finder.h"
#include "options.h"
#include "verdict.h"

#include <functional>

// Judges each pair in a worker process, with one for each core. `take` gets the verdicts in the
// order that they are reached.
void examineAll(const std::map<size_t, PairFiles> &pairs, const CheckOptions &options,
                const std::function<void(size_t, Verdict)> &take);

[[noreturn]] void serveExaminations(); // in the worker
