#pragma once

#include "shader.h"

// The port's movedToVertexStage, extended to textures, gl_FrontFacing and clashing names.
//
// A texture must stay sharp, as it does in fixed function. So each vertex works out its colour as
// `base + gain * texel`, and only the lookup and that sum are left for the fragment stage.
struct PerVertexPrograms {
    Shader picture;
    // Draws white wherever the shader's colour is not of that form. Empty if there is no such
    // doubt.
    Shader audit;

    // Throws the reason if the pair cannot run per vertex.
    PerVertexPrograms(const ShaderSource &vert, ShaderSource frag, bool samplesTexture);
};
