#pragma once

#include "reference.h"

// Finds the light that best explains one term's picture. Nothing here draws.

struct Sample {
    const SurfacePoint *point;
    glm::vec3 color;
    glm::vec4 light; // the position of the light that it was under
};
using Samples = std::vector<Sample>;

float brightestOf(const Samples &samples);

// Each of these changes the light to suit, and returns whether it then explains the samples.

// Sets the diffuse colour. If the light may fade, it sets the attenuation too.
bool fitDiffuse(const Samples &samples, LitLight &light, Slip slip, bool mayFade);
// As that, and sets the position, for a shader that has a light of its own.
bool fitPlace(Samples samples, LitLight &light, Slip slip);
// Sets the specular colour and the shininess, for the light's kind of highlight.
bool fitHighlight(const Samples &samples, LitLight &light, Slip slip);

inline float brightness(const glm::vec3 &color) {
    return (color.r + color.g + color.b) / 3;
}
