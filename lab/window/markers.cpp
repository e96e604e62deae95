#include "markers.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace {

// Where an eye-space point falls.
glm::vec2 onScreen(const glm::vec3 &pointEye, const Scene &scene) {
    const glm::vec3 window = glm::project(pointEye, glm::mat4(1), scene.projection, scene.viewport);
    return {window.x, ImGui::GetIO().DisplaySize.y - window.y};
}

void drawArrow(glm::vec2 from, glm::vec2 to, const std::string &name, ImU32 color) {
    ImDrawList &list = *ImGui::GetBackgroundDrawList();
    const float width = ImGui::GetFontSize() / 7;
    for (const auto &[ink, thickness] : {std::pair{IM_COL32_BLACK, width + 2}, {color, width}}) {
        list.AddLine(toImGui(from), toImGui(to), ink, thickness);
        list.AddCircleFilled(toImGui(to), 1.5F * thickness, ink);
    }
    // Beyond the tip, so that it hides no arrow.
    const glm::vec2 side = glm::step(to, from), room(1000);
    drawNote({to + margin() * (0.5F - side) - side * room, room}, side, name, color);
}

} // namespace

void drawLightMarker(const Scene &scene, const Box &room) {
    // A direction is marked just outside the model, on the side that it shines from.
    const glm::vec4 light = scene.lighting.lights[0].position;
    const glm::vec3 world =
        light.w == 0 ? 2.4F * glm::normalize(glm::vec3(light)) : glm::vec3(light) / light.w;
    glm::vec3 eye = scene.view * glm::vec4(world, 1);
    eye.z = std::min(eye.z, -0.1F); // a light behind the camera goes to the edge

    const float radius = 0.45F * ImGui::GetFontSize();
    const glm::vec2 half = glm::vec2(scene.viewport.z, scene.viewport.w) / 2.0F,
                    middle = glm::vec2(scene.viewport.x, 0) + half;
    const glm::vec2 offset = onScreen(eye, scene) - middle,
                    excess = glm::abs(offset) / glm::max(half - 2.5F * radius, 1.0F);
    glm::vec2 centre = middle + offset / std::max({excess.x, excess.y, 1.0F});
    centre.y =
        std::max(std::min(centre.y, room.end().y - 2.5F * radius), room.corner.y + 2.5F * radius);

    ImDrawList &list = *ImGui::GetBackgroundDrawList();
    for (int ray = 0; ray < 8; ++ray) {
        const float angle = glm::radians(45.0F * float(ray));
        const glm::vec2 out = radius * glm::vec2(std::cos(angle), std::sin(angle));
        const glm::vec2 from = centre - 0.5F; // ImGui moves a line to the middle of its pixels
        list.AddLine(toImGui(from + 1.4F * out), toImGui(from + 2.1F * out), ink::accent,
                     radius / 3);
    }
    const glm::vec3 color = glm::max(scene.lighting.lights[0].specular, 0.25F);
    list.AddCircleFilled(toImGui(centre), radius + 1, IM_COL32_BLACK);
    list.AddCircleFilled(toImGui(centre), radius, ImColor(color.r, color.g, color.b));
}

void drawProbeMarks(const Probe &probe) {
    const glm::vec2 foot = glm::vec2(probe.pixel) + 0.5F;
    const auto tip = [&](glm::vec3 direction, float share) {
        const float length = -0.38F * share * probe.position.z / probe.scene.projection[1][1];
        return onScreen(probe.position + length * glm::normalize(direction), probe.scene);
    };
    const std::map<char, ImU32> inks = {{'N', IM_COL32(77, 255, 128, 255)},
                                        {'L', ink::accent},
                                        {'V', ink::text},
                                        {'R', ink::number},
                                        {'H', IM_COL32(204, 166, 255, 255)}};
    // Beside N and L, only those that the shader has.
    std::set<char> wanted = {'N', 'L'};
    for (const OwnVector &own : probe.ownVectors) wanted.insert(own.letter);
    for (const auto &[letter, direction] : probe.truths)
        if (wanted.erase(letter) > 0) drawArrow(foot, tip(direction, 1), {letter}, inks.at(letter));
    // One that is right lies along the true arrow, and needs no name.
    for (const OwnVector &own : probe.ownVectors) {
        const bool isRight = own.difference.empty();
        drawArrow(foot, tip(own.direction, 0.7F), isRight ? "" : "your " + own.name,
                  isRight ? inks.at(own.letter) : ink::trouble);
    }
    ImGui::GetBackgroundDrawList()->AddCircleFilled(toImGui(foot), margin() / 2, ink::text);
}
