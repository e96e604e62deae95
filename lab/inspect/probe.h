#pragma once

#include "lab/render/renderer.h"
#include "own_vectors.h"

// Why one pixel has its colour. Every number comes from something that GL drew.
struct Probe {
    using Lines = std::vector<std::pair<std::string, std::string>>; // names and values, for people

    Pane pane; // that the pixel is in
    glm::ivec2 pixel{0};
    bool onSurface = false;
    glm::vec3 position{0}; // in eye space
    std::vector<TrueVector> truths;
    Lines geometry, colors;

    Trace trace;
    std::vector<OwnVector> ownVectors;
    Lines findings() const; // how those differ, and where a NaN began
};

// The pixel counts from the top left, and must be in the picture.
Probe probeAt(glm::ivec2 pixel, Renderer &renderer, const Settings &whole);

std::string textOf(const Probe &probe);
