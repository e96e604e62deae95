#pragma once

#include "lab/glsl/pair_finder.h"
#include "scheme.h"

// One submission's page, fit to hand back: it needs no other file, and names no one else.
std::string studentPage(const std::string &path, const PairFiles &files, const Verdict &verdict,
                        const Scheme &scheme);

std::string markCell(const Verdict &verdict, Row row, const Scheme &scheme);
