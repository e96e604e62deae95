#pragma once

#include "lab/scene/lighting.h"
#include "stage.h"

#include <glm/geometric.hpp>

// The highlights that count as right.
enum class Highlight { Blinn, BlinnLocal, Phong, PhongLocal };

// One scene to draw. Its lights are in eye space, and an unused one is black.
struct Trial {
    Surface surface = Surface::Dome;
    Pose pose = Pose::None;
    // Otherwise each pixel is a vertex of its own, so that it does not matter where a shader works
    // its light out, or whether it renormalises.
    bool interpolated = false;
    Lighting lighting;

    // These change only what is expected.
    Highlight sunHighlight = Highlight::Blinn, nearHighlight = Highlight::Blinn;
    bool renormalize = true;
    bool litSideOnly = false; // of every light, and facing the eye
    int ignoredLight = -1;
};

// What one pixel shows of a surface.
struct SurfacePoint {
    bool inside = false;              // on the surface, and not at its very edge
    glm::vec3 position{0}, normal{0}; // as interpolated
    float depth = 1;

    glm::vec3 toLight(const Light &light) const {
        return glm::normalize(glm::vec3(light.position) - position * light.position.w);
    }
    float facing(const Light &light) const {
        return glm::dot(glm::normalize(normal), toLight(light));
    }
};

constexpr float farAway = 1e4; // where a point light is as good as a direction

inline bool isNear(const Light &light) {
    return light.position.w != 0 && glm::length(light.position) < farAway / 2;
}
