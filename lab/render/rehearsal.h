#pragma once

#include "lab/glsl/pair.h"

// A shader can crash the compiler, or loop for ever and freeze a graphics card. So a worker draws
// with it first, under a time limit, and on the software renderer where there is one.

bool needsRehearsal(const PairChoice &choice); // all but the lab's own, as they were built
void prepareRehearsals();                      // starts the worker ahead of need

// Throws the reason if the pair must not be used. A plain compile error is left to the caller.
void rehearse(const PairSources &sources, const PairChoice &choice);

[[noreturn]] void serveRehearsals(); // in the worker
