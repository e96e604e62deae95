#pragma once

#include "picture.h"

#include <functional>

// Draws in the test's own OpenGL context, from the tutorial's camera, at up to 512x512.
Picture drawnWithGl(int width, int height, const std::function<void()> &draw);
