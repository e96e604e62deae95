#include "patterns.h"

#include <glm/vec3.hpp>

namespace {

constexpr int tilesSide = 512, bricksSide = 256;

glm::vec3 tile(int x, int y) {
    if ((x + 2) % 64 < 4 || (y + 2) % 64 < 4) return {0.25, 0.22, 0.2};
    if ((x / 64 + y / 64) % 2 == 0) return {0.8, 0.76, 0.66};
    return y / 64 % 2 == 0 ? glm::vec3(0.15, 0.45, 0.7) : glm::vec3(0.75, 0.3, 0.18);
}

glm::vec3 brick(int x, int y) {
    const int row = y / 32, along = (x + row % 2 * 32) % bricksSide;
    if ((along + 1) % 64 < 3 || (y + 1) % 32 < 3) return {0.85, 0.83, 0.78};
    const float shade = float((row * 7 + along / 64 * 13 + row * (along / 64) * 5) % 11) / 10;
    return glm::vec3(0.62, 0.33, 0.24) + shade * glm::vec3(0.2, 0.18, 0.12);
}

} // namespace

Image patternImage(Pattern pattern) {
    const int side = pattern == Pattern::Tiles ? tilesSide : bricksSide;
    Image image({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.at(x, y) =
                Pixel(255.0F * (pattern == Pattern::Tiles ? tile(x, y) : brick(x, y)), 255);
    return image;
}
