#pragma once

#include "lab/gl/variables.h"
#include "lab/scene/lighting.h"
#include "stage.h"

#include <glm/geometric.hpp>

// One scene to draw. Its lights are in eye space, and an unused one is black.
struct Trial {
    Surface surface = Surface::Dome;
    Pose pose = Pose::None;
    // Otherwise each pixel is a vertex of its own, so that it does not matter where a shader works
    // its light out, or whether it renormalises.
    bool interpolated = false;
    Lighting lighting;

    // These take terms away, even those that the shader has no input for.
    bool muted = false;          // no highlight
    bool withoutNormals = false; // and no diffuse light
    UniformValues uniforms{};
    int onlyPixel = -1; // to draw

    // These change only what is expected.
    bool renormalize = true;
    bool litSideOnly = false; // of every light, and facing the eye
    int ignoredLight = -1;
};

// What one pixel shows of a surface.
struct SurfacePoint {
    bool inside = false;              // on the surface, and not at its very edge
    glm::vec3 position{0}, normal{0}; // as interpolated
    float depth = 1;
    // Its triangle, if that is a large one, and each corner's share.
    std::array<Vertex, 3> corners{};
    glm::vec3 weights{0};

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

inline bool isOn(const Light &light) {
    return light.ambient + light.diffuse + light.specular != glm::vec3(0);
}

// These have no colour yet. Each cone points at the surface, so that a shader which mishandles
// cones is not caught out in other rows.
inline Light directionalLight(glm::vec3 direction = sunDirection) {
    Light light;
    light.position = {glm::normalize(direction), 0};
    light.spotDirection = -light.position;
    return light;
}

inline Light pointLight(glm::vec3 position = nearLight) {
    Light light;
    light.position = {position, 1};
    light.spotDirection = glm::normalize(stageCentre - position);
    return light;
}

// It reaches no face of the dome or the wall. It is a point if `w` is 1.
inline Light lightBehind(float w) {
    // Not straight behind, where a shader's halfway vector would be zero.
    const glm::vec3 direction(0.05, 0.03, -1);
    return w == 0 ? directionalLight(direction) : pointLight(direction * farAway);
}
