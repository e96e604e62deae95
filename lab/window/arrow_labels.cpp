#include "arrow_labels.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace {

bool areNear(const Box &a, const Box &b, float gap) {
    return glm::all(glm::lessThan(a.corner, b.end() + gap)) &&
           glm::all(glm::lessThan(b.corner, a.end() + gap));
}

// Points along the arrows, no further apart than `step`.
std::vector<Box> dotsAlong(const std::vector<LabelledArrow> &arrows, float step) {
    constexpr float mostSteps = 200; // an arrow that passes the eye is very long
    std::vector<Box> dots;
    for (const LabelledArrow &arrow : arrows) {
        const int steps = 1 + int(std::min(mostSteps, glm::distance(arrow.foot, arrow.tip) / step));
        for (int i = 0; i <= steps; ++i)
            dots.push_back({glm::mix(arrow.foot, arrow.tip, float(i) / float(steps)), {}});
    }
    return dots;
}

// The best first: straight beyond the tip, then round it to either side, and then further out.
std::vector<Box> placesFor(const LabelledArrow &arrow, float gap) {
    const glm::vec2 shaft = arrow.tip - arrow.foot;
    std::vector<Box> places;
    for (int ring = 0; ring < 12; ++ring)
        for (const float degrees : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const float angle = std::atan2(shaft.y, shaft.x) + glm::radians(degrees);
            const glm::vec2 way(std::cos(angle), std::sin(angle));
            const glm::vec2 toEdge = way / std::max(std::abs(way.x), std::abs(way.y));
            const glm::vec2 reach = arrow.labelSize / 2.0F + gap * (1.1F + 2 * float(ring));
            places.push_back(
                {arrow.tip + toEdge * reach - arrow.labelSize / 2.0F, arrow.labelSize});
        }
    return places;
}

} // namespace

std::vector<Box> placeLabels(const std::vector<LabelledArrow> &arrows, const Box &room, float gap) {
    std::vector<Box> taken = dotsAlong(arrows, gap);
    const auto isFree = [&](const Box &place) {
        return glm::all(glm::lessThanEqual(room.corner, place.corner)) &&
               glm::all(glm::lessThanEqual(place.end(), room.end())) &&
               std::none_of(taken.begin(), taken.end(),
                            [&](const Box &other) { return areNear(place, other, gap); });
    };
    std::vector<Box> labels;
    for (const LabelledArrow &arrow : arrows) {
        const std::vector<Box> places = placesFor(arrow, gap);
        const auto best = std::find_if(places.begin(), places.end(), isFree);
        labels.push_back(best == places.end() ? places.front() : *best);
        if (arrow.labelSize.x > 0) taken.push_back(labels.back());
    }
    return labels;
}
