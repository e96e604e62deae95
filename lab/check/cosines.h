#pragma once

#include "reference.h"

// The geometry of one light at one point, with the slip that is expected, if any.
struct Cosines {
    Cosines(const SurfacePoint &point, const LitLight &light, const Expectation &expected);

    glm::vec3 toLight{0};
    float range = 1;
    float facing = 0; // N.L
    float aim = 0;    // what is raised to the shininess
};
