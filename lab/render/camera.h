#pragma once

#include "lab/lessons/catalog.h"

#include <glm/mat4x4.hpp>

// The part of the picture that one mode fills. Pixels count from the bottom left.
struct Pane {
    Shading shading;
    glm::ivec4 viewport;   // x, y, width, height
    glm::ivec4 visible;    // the part of it to draw
    bool fitWidth = false; // a tall, narrow pane zooms out instead of cutting the model off
};

Pane wholePane(Shading shading, glm::ivec2 size);

// One pane, or the left and the right one. In the difference view they lie on top of each other.
std::vector<Pane> panesOf(const Settings &settings);

// Loads the viewport, the scissor box, the projection, and the view as the modelview matrix.
// These and placeProp make the port's own GL calls, so that the two programs round alike.
void lookThrough(const Pane &pane, const Settings &settings);
void placeProp(const Prop &prop, const Settings &settings);

glm::mat4 currentMatrix(unsigned which); // GL_MODELVIEW_MATRIX or GL_PROJECTION_MATRIX
glm::mat4 viewMatrix(const Settings &settings);
glm::mat4 projectionMatrix(const Pane &pane, const Settings &settings);

// Where an eye-space point falls, counted from the top left of the picture.
glm::vec2 onScreen(const glm::vec3 &pointEye, const Pane &pane, const Settings &settings);
