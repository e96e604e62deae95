#include "markers.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace {

constexpr Color outline{0, 0, 0, 1};

void drawArrow(const Canvas &canvas, glm::vec2 from, glm::vec2 to, const std::string &name,
               Color color) {
    const float width = float(canvas.font.line()) / 8;
    for (const auto &[ink, thickness] : {std::pair{outline, width + 2}, {color, width}}) {
        canvas.line(from, to, thickness, ink);
        canvas.disc(to, 1.5F * thickness, ink);
    }
    canvas.note({glm::ivec2(to) + canvas.font.gap(), canvas.size}, Canvas::Top, name, color);
}

} // namespace

void drawLightMarker(const Canvas &canvas, const Settings &settings, const Pane &pane,
                     const Box &room) {
    // A direction is marked just outside the model, on the side that it shines from.
    const glm::vec4 light = settings.light;
    const glm::vec3 world =
        light.w == 0 ? 2.4F * glm::normalize(glm::vec3(light)) : glm::vec3(light) / light.w;
    glm::vec3 eye = viewMatrix(settings) * glm::vec4(world, 1);
    eye.z = std::min(eye.z, -0.1F); // a light behind the camera goes to the edge

    const float radius = 0.4F * float(canvas.font.line());
    const glm::vec2 middle(pane.viewport.x + pane.viewport.z / 2.0, pane.viewport.w / 2.0);
    const glm::vec2 reach =
        glm::max(glm::vec2(pane.viewport.z, pane.viewport.w) / 2.0F - 2.5F * radius, 1.0F);
    const glm::vec2 offset = onScreen(eye, pane, settings) - middle,
                    excess = glm::abs(offset) / reach;
    glm::vec2 centre = middle + offset / std::max({excess.x, excess.y, 1.0F});
    centre.y = std::max(std::min(centre.y, float(room.end().y) - 2.5F * radius),
                        float(room.corner.y) + 2.5F * radius);

    for (int ray = 0; ray < 8; ++ray) {
        const float angle = glm::radians(45.0F * float(ray));
        const glm::vec2 out = radius * glm::vec2(std::cos(angle), std::sin(angle));
        canvas.line(centre + 1.4F * out, centre + 2.1F * out, radius / 4, ink::accent);
    }
    canvas.disc(centre, radius + 1, outline);
    canvas.disc(centre, radius, Color(glm::max(settings.lightColor, 0.25F), 1));
}

void drawProbeArrows(const Canvas &canvas, const Settings &settings, const Probe &probe) {
    if (!probe.onSurface) return;
    const auto place = [&](glm::vec3 direction) {
        const float length = -0.22F * probe.position.z / settings.zoom;
        return onScreen(probe.position + length * direction, probe.pane, settings);
    };
    drawArrow(canvas, place({}), place(glm::normalize(probe.normal)), "N", {0.3, 1, 0.5, 1});
    drawArrow(canvas, place({}), place(probe.toLight), "L", ink::accent);
}
