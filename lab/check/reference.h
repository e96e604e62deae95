#pragma once

#include "trial.h"

#include <optional>

// OpenGL 2.1's lighting equation (section 2.14 of its specification), at one point. The tests hold
// it to the driver's fixed function. That cannot serve in its place: it lights only vertices, has
// no reflected ray, and compiles a new program for each mix of lights.
//
// There is no answer where right shaders may differ: at the very rim of a cone or of the lit side,
// and for a power of 0.
std::optional<glm::vec3> referenceColor(const SurfacePoint &point, const Trial &trial);
