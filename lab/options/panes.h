#pragma once

#include "lab/scene/scene.h"

// One of the pictures that stand side by side.
struct Pane {
    Settings settings; // of this picture alone, with its own size
    Scene scene;
    glm::ivec2 corner{0}; // in the whole picture, from the bottom left
    std::string label;

    glm::ivec4 visible() const { return scene.visible + glm::ivec4(corner, 0, 0); }
};

// With no --pane, a comparison has two: per-vertex and per-pixel.
std::vector<Pane> panesOf(const Settings &settings);

// The settings with one pane's options added.
Settings withPane(const Settings &settings, const Choices &pane);

// The wipe and the difference take two panes. With any other number, they stand side by side.
View viewOf(const Settings &settings);

std::string labelOf(Shading shading);
