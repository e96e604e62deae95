#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <optional>

// OpenGL's lighting state, as plain values. Each default adds no light.

constexpr float noFog = 1e4; // a distance for fog to start at, beyond anything in a scene

struct Light {
    glm::vec4 position{0, 0, 1, 0};
    glm::vec3 ambient{0}, diffuse{0}, specular{0};
    glm::vec3 spotDirection{0, 0, -1};
    float spotExponent = 0, spotCutoff = 180;
    glm::vec3 attenuation{1, 0, 0}; // constant, linear, quadratic
};

struct Material {
    glm::vec3 ambient{0}, diffuse{0}, specular{0}, emission{0};
    float shininess = 32, alpha = 1;
};

struct Lighting {
    std::array<Light, 8> lights;
    int enabled = 1; // how many of them fixed function uses
    Material material;
    std::optional<Material> backMaterial; // if it differs
    float unusedAlpha = 1;                // of every colour but the diffuse material's
    glm::vec3 color{0};                   // glColor
    glm::vec3 sceneAmbient{0};
    bool localViewer = false, twoSided = false, separateSpecular = false;
};
