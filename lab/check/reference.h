#pragma once

#include "slips.h"
#include "trial.h"

#include <optional>

// The highlights that count as right.
enum class Highlight { Blinn, BlinnLocal, Phong, PhongLocal };

inline bool isPhong(Highlight kind) {
    return kind == Highlight::Phong || kind == Highlight::PhongLocal;
}

inline bool hasLocalViewer(Highlight kind) {
    return kind == Highlight::BlinnLocal || kind == Highlight::PhongLocal;
}

// A light whose colours have the material's multiplied in.
struct LitLight : Light {
    Highlight highlight = Highlight::Blinn;
    float shininess = 1;
    bool hasSoftRim = false;                     // an inner cone and an outer one
    std::optional<glm::vec3> highlightFallOff{}; // if, by mistake, it is not the attenuation
};

inline float fadeAt(float range, const glm::vec3 &fallOff) {
    return 1 / glm::dot(fallOff, {1, range, range * range});
}

// Everything that decides the picture which a trial should give.
struct Expectation {
    std::vector<LitLight> lights;
    glm::vec3 glow{0}; // emission and scene ambient
    bool renormalize = true, litSideOnly = false;

    // To expect a mistake. What it looks like may depend on the pose, and on the shader's space.
    Slip slip = Slip::None;
    Pose pose = Pose::None;
    bool worksInWorld = false;
};

// As OpenGL itself has it.
Expectation specified(const Trial &trial, Highlight highlight);

// OpenGL 2.1's lighting equation (section 2.14 of its specification), at one point. The tests hold
// it to the driver's fixed function. That cannot serve in its place: it lights only vertices, has
// no reflected ray, and compiles a new program for each mix of lights.
//
// There is no answer where right shaders may differ: at the very rim of a cone or of the lit side,
// and for a power of 0. The colour is not clamped.
std::optional<glm::vec3> referenceColor(const SurfacePoint &point, const Expectation &expected);
