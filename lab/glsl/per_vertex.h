#pragma once

#include "source.h"

// A pair with its fragment shader's main run at the end of the vertex stage.
//
// A texture must stay sharp, as it does in fixed function. So each vertex works out its colour as
// `base + gain * texel`, and only the lookup and that sum are left for the fragment stage.
struct PerVertexPrograms {
    Program picture;
    // Draws white wherever the shader's colour is not of that form. Empty if there is no such
    // doubt.
    Program audit;

    // Throws the reason if the pair cannot run per vertex.
    PerVertexPrograms(const ShaderSource &vert, const ShaderSource &frag, bool samplesTexture);
};
