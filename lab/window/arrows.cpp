#include "arrows.h"

#include "lab/render/light_markers.h"

namespace {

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

void drawProbeArrows(const Box &picture, const Probe &probe) {
    const glm::vec2 foot = picture.corner + glm::vec2(probe.pixel) + 0.5F;
    const auto tip = [&](glm::vec3 direction, float share) {
        const float length = -0.38F * share * probe.position.z / probe.pane.scene.projection[1][1];
        return onScreen(probe.position + length * glm::normalize(direction), probe.pane, picture);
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
