#pragma once

#include <string>

// Starts GLEW for the current context. Throws unless it has GLSL 1.20, fixed function and
// framebuffer objects.
void requireOpenGl21();

// A context with nothing on the screen, for drawing into framebuffers. Throws if there is none.
// On Linux it needs no display, and Software means Mesa's software renderer, on one thread,
// wherever it is installed. Each system makes it in its own subfolder.
enum class Device { Usual, Software };
void openOffscreenContext(Device device);

std::string driverText(const void *text); // which may be null
std::string rendererName();
bool rendersInSoftware();
