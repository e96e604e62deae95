#include "light_markers.h"

#include "labels.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace {

struct Pen {
    float radius; // of a sun
    ImU32 ink;

    void line(glm::vec2 from, glm::vec2 to, float weight) const {
        // ImGui moves a line to the middle of its pixels.
        ImGui::GetBackgroundDrawList()->AddLine(toImGui(from - 0.5F), toImGui(to - 0.5F), ink,
                                                std::max(radius * weight, 1.0F));
    }
};

glm::vec2 onCircle(float turns) {
    return {std::cos(glm::two_pi<float>() * turns), std::sin(glm::two_pi<float>() * turns)};
}

void drawSun(glm::vec2 centre, const Pen &pen, ImU32 color, bool hasRays) {
    for (int ray = 0; hasRays && ray < 8; ++ray) {
        const glm::vec2 out = pen.radius * onCircle(float(ray) / 8);
        pen.line(centre + 1.45F * out, centre + 2.1F * out, 0.3F);
    }
    ImDrawList &list = *ImGui::GetBackgroundDrawList();
    list.AddCircleFilled(toImGui(centre), pen.radius * 1.15F, pen.ink);
    list.AddCircleFilled(toImGui(centre), pen.radius * 0.9F, color);
}

void drawArrows(glm::vec2 centre, glm::vec2 way, const Pen &pen) {
    const glm::vec2 along = pen.radius * way, across(-along.y, along.x);
    for (const float lane : {-1.6F, 0.0F, 1.6F}) {
        const glm::vec2 tip = centre + lane * across + 2.4F * along;
        pen.line(tip - 4.8F * along, tip - along, 0.3F);
        ImGui::GetBackgroundDrawList()->AddTriangleFilled(
            toImGui(tip), toImGui(tip - 1.3F * along + 0.55F * across),
            toImGui(tip - 1.3F * along - 0.55F * across), pen.ink);
    }
}

// As far as the scene's centre: its rim, and the two lines that are furthest apart on the screen.
void drawCone(const Light &light, const Pane &pane, const Box &picture, const Pen &pen) {
    const glm::vec3 apex = glm::vec3(light.position) / light.position.w,
                    axis = glm::normalize(light.spotDirection);
    const glm::vec3 across = glm::normalize(
        glm::cross(axis, std::abs(axis.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
    const float reach = glm::distance(apex, pane.scene.centre),
                angle = glm::radians(light.spotCutoff);
    const auto placeOf = [&](const glm::vec3 &world) {
        return onScreen(pane.scene.view * glm::vec4(world, 1), pane, picture);
    };
    constexpr int steps = 64;
    std::vector<glm::vec2> rim;
    for (int i = 0; i < steps; ++i) {
        const glm::vec2 round = std::sin(angle) * onCircle(float(i) / steps);
        rim.push_back(placeOf(apex + reach * (std::cos(angle) * axis + round.x * across +
                                              round.y * glm::cross(axis, across))));
    }
    for (int i = 0; i < steps; i += 2) pen.line(rim[i], rim[i + 1], 0.18F);
    const glm::vec2 tip = placeOf(apex), way = placeOf(apex + reach * axis) - tip;
    const auto bearing = [&](glm::vec2 at) {
        return std::atan2(way.x * (at - tip).y - way.y * (at - tip).x, glm::dot(way, at - tip));
    };
    const auto [left, right] = std::minmax_element(
        rim.begin(), rim.end(), [&](glm::vec2 a, glm::vec2 b) { return bearing(a) < bearing(b); });
    for (const glm::vec2 &end : {*left, *right}) pen.line(tip, end, 0.18F);
}

} // namespace

glm::vec2 onScreen(const glm::vec3 &pointEye, const Pane &pane, const Box &picture) {
    const glm::vec3 inFront(pointEye.x, pointEye.y,
                            std::min(pointEye.z, -0.1F)); // or it goes to the edge
    const glm::vec2 inPicture =
        glm::vec2(glm::project(inFront, glm::mat4(1), pane.scene.projection, pane.scene.viewport)) +
        glm::vec2(pane.corner);
    return picture.corner + glm::vec2(inPicture.x, picture.size.y - inPicture.y);
}

void drawLightMarkers(const Box &picture, const Pane &pane) {
    const Scene &scene = pane.scene;
    const Box box = boxOf(pane, picture);
    const glm::vec2 size = pane.settings.size, middle = onScreen({0, 0, -1}, pane, picture);
    Pen pen{std::max(std::min(size.x, size.y) / 56, 4.0F), 0};
    ImDrawList &list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(toImGui(box.corner), toImGui(box.end()));
    for (int i = 0; i < scene.lighting.enabled; ++i) {
        const Light &light = scene.lighting.lights.at(i);
        const glm::vec3 color = glm::max(light.specular, 0.25F);
        const bool isWhite = std::min({color.r, color.g, color.b}) > 0.8F,
                   isPoint = light.position.w != 0;
        const ImU32 own = ImColor(color.r, color.g, color.b),
                    plain = isLight(scene.background) ? IM_COL32(224, 128, 0, 255) : ink::accent;
        pen.ink = isWhite ? plain : own;
        // A direction is marked just outside the model, on the side that it shines from.
        const glm::vec3 world = isPoint ? glm::vec3(light.position) / light.position.w
                                        : 2.4F * glm::normalize(glm::vec3(light.position));
        const glm::vec2 offset = onScreen(scene.view * glm::vec4(world, 1), pane, picture) - middle;
        const glm::vec2 excess =
            glm::abs(offset) / glm::max(size * glm::vec2(0.5, 0.41) - 3.2F * pen.radius, 1.0F);
        const glm::vec2 centre = middle + offset / std::max({excess.x, excess.y, 1.0F});
        const bool hasCone = isPoint && light.spotCutoff < 180 && pane.settings.showLights;
        if (hasCone) drawCone(light, pane, picture, pen);
        if (isPoint && !hasCone)
            list.AddCircleFilled(toImGui(centre), 2.5F * pen.radius,
                                 isLight(scene.background) ? 0 : IM_COL32(0, 0, 0, 130));
        if (isPoint)
            drawSun(centre, pen, own, !hasCone);
        else
            drawArrows(centre, offset == glm::vec2(0) ? glm::vec2(0, 1) : -glm::normalize(offset),
                       pen);
    }
    list.PopClipRect();
}
