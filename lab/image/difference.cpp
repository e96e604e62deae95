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
    for (size_t i = 0; i < colors.size(); ++i)
        colors[i] = image.reordered(heatColor(float(i) / float(heatMax)));
    background = image.reordered(background);

    // Most of a picture is background, which is quick to pass over in runs.
    std::array<Pixel, 16> empty{}, cold{};
    empty.fill(background);
    cold.fill(colors[0]);
    const auto isEmptyRun = [&](const Image &each, size_t at) {
        return at + empty.size() <= each.pixels.size() &&
               std::memcmp(&each.pixels[at], empty.data(), sizeof empty) == 0;
    };
    uint64_t sum = 0, covered = 0;
    int max = 0;
    for (size_t run = 0; run < image.pixels.size(); run += empty.size()) {
        if (isEmptyRun(image, run) && isEmptyRun(other, run)) {
            std::copy(cold.begin(), cold.end(), &image.pixels[run]);
            continue;
        }
        for (size_t i = run; i < std::min(run + empty.size(), image.pixels.size()); ++i) {
            Pixel &ours = image.pixels[i];
            const int gap = colorDistance(ours, other.pixels[i]);
            covered += gap > 0 || colorDistance(ours, background) > 0 ? 1 : 0;
            sum += gap;
            max = std::max(max, gap);
            ours = colors[gap];
        }
    }
    return {covered > 0 ? double(sum) / double(covered) : 0, max};
}
