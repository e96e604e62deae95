#pragma once

#include "dialect.h"

#include <set>

// A pair with its fragment shader's main run at the end of the vertex stage.
//
// A texture must stay sharp, as it does in fixed function. So each vertex works out its colour as
// `base + gain * texel`, and only the lookup and that sum are left for the fragment stage.
struct PerVertexPrograms {
    Program picture;
    // Draws white wherever the shader's colour is not of that form. Empty if there is no such
    // doubt.
    Program audit;

    // Throws the reason if the pair cannot run per vertex. The `maps` are samplers that hold no
    // picture, and are simply read at each vertex.
    PerVertexPrograms(const PairSources &pair, bool samplesTexture,
                      const std::set<std::string> &maps, bool isFlat);
};
