#pragma once

#include "declarations.h"
#include "dialect.h"

#include <optional>
#include <set>

// The pair as two files of one vertex stage. Their mains become labVertexMain and labShade, and the
// colour is left in labFragData[0].
//
// Lookups in the `maps` stay as they are, and all do if that is not given. Others go to labLookup,
// and `looksUp` says if there are any.
struct MovedStage {
    MovedStage(const PairSources &sources, const std::optional<std::set<std::string>> &maps,
               bool twoSided);

    ShaderSource vert, frag;
    bool looksUp = false;
};

// Named outputs become plain globals. Returns code that runs main and keeps the first one's colour.
std::string demoteOutputs(const Code &code, Replacements &replacements);

// What stands in for the things that a vertex does not have. A third file defines its functions.
extern const std::string fragmentStandIns;
