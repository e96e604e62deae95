#pragma once

#include <glm/vec2.hpp>

// Opens a GLUT window and makes its OpenGL context current. Throws if the driver is too old, and
// exits with status 2 if there is no display.
void openWindow(glm::ivec2 size);

// A context whose window never shows, for drawing into framebuffers.
void openHiddenWindow();
