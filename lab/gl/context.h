#pragma once

#include <string>

// Starts GLEW for the current context. Throws unless it has GLSL 1.20, fixed function and
// framebuffer objects.
void requireOpenGl21();

// A context with no window and no display, for drawing into framebuffers. Throws if there is none.
// Software means Mesa's software renderer, on one thread, wherever it is installed.
enum class Device { Usual, Software };
void openOffscreenContext(Device device);

std::string rendererName();
bool rendersInSoftware();
