#pragma once

#include "lab/render/renderer.h"

// Why one pixel has its colour. Every number is read back from something that GL drew.
struct Probe {
    Scene scene; // of the pane that the pixel is in
    bool onSurface = false;
    glm::vec3 position{0}, normal{0}, toLight{0};           // in eye space
    std::vector<std::pair<std::string, std::string>> lines; // names and values, for people
};

// The pixel counts from the top left, and must be in the picture.
Probe probeAt(glm::ivec2 pixel, Renderer &renderer, const Settings &settings);

std::string textOf(const Probe &probe);
