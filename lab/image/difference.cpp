#include "difference.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cstring>

int colorDistance(Pixel a, Pixel b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

Pixel heatColor(float share) {
    static const glm::vec3 stops[] = {
        {0, 0, 0}, {70, 20, 140}, {200, 50, 90}, {250, 150, 20}, {255, 255, 200}};
    const float place = glm::clamp(share, 0.0F, 1.0F) * 4;
    const int below = std::min(int(place), 3);
    return {glm::mix(stops[below], stops[below + 1], place - float(below)), 255};
}

Difference turnIntoHeatMap(Image &image, const Image &other, int heatMax, Pixel background) {
    std::array<Pixel, 256> colors{};
    for (size_t i = 0; i < colors.size(); ++i) colors[i] = heatColor(float(i) / float(heatMax));

    // Most pixels are the same in both images, so compare them as whole words first.
    const auto colorBits = [](const Pixel &pixel) {
        const Pixel mask(255, 255, 255, 0);
        uint32_t bits = 0, maskBits = 0;
        std::memcpy(&bits, &pixel, sizeof bits);
        std::memcpy(&maskBits, &mask, sizeof maskBits);
        return bits & maskBits;
    };
    const uint32_t backgroundBits = colorBits(background);
    uint64_t sum = 0, covered = 0;
    int max = 0;
    const Pixel *theirs = other.pixels.data();
    for (Pixel &ours : image.pixels) {
        const bool same = colorBits(ours) == colorBits(*theirs);
        const int gap = same ? 0 : colorDistance(ours, *theirs);
        covered += !same || colorBits(ours) != backgroundBits ? 1 : 0;
        sum += gap;
        max = std::max(max, gap);
        ours = colors[gap];
        ++theirs;
    }
    return {covered > 0 ? double(sum) / double(covered) : 0, max};
}
