#pragma once

#include <glm/vec2.hpp>

// Starts GLEW for the current context. Throws unless it has GLSL 1.20 and fixed function.
void requireOpenGl21();

// Opens a GLUT window and makes its OpenGL context current. Throws if the driver is too old, and
// exits with status 2 if there is no display.
void openWindow(glm::ivec2 size);

// A context whose window never shows, for drawing into framebuffers.
void openHiddenWindow();
