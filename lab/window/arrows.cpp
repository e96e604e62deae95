#include "arrows.h"

#include "arrow_labels.h"
#include "lab/render/light_markers.h"

namespace {

struct Arrow {
    glm::vec2 tip;
    std::string name;
    ImU32 color;
};

std::vector<Arrow> arrowsOf(const Probe &probe, const Box &picture) {
    const auto tip = [&](glm::vec3 direction, float share) {
        const float length = -0.38F * share * probe.position.z / probe.pane.scene.projection[1][1];
        return onScreen(probe.position + length * glm::normalize(direction), probe.pane, picture);
    };
    const std::map<char, ImU32> inks = {{'N', IM_COL32(77, 255, 128, 255)},
                                        {'L', ink::accent},
                                        {'V', ink::text},
                                        {'R', ink::number},
                                        {'H', IM_COL32(204, 166, 255, 255)}};
    std::vector<Arrow> arrows;
    // Beside N and L, only those that the shader has.
    std::set<char> wanted = {'N', 'L'};
    for (const OwnVector &own : probe.ownVectors) wanted.insert(own.letter);
    for (const auto &[letter, direction] : probe.truths)
        if (wanted.erase(letter) > 0)
            arrows.push_back({tip(direction, 1), {letter}, inks.at(letter)});
    // One that is right lies along the true arrow, and needs no name.
    for (const OwnVector &own : probe.ownVectors) {
        const bool isRight = own.difference.empty();
        arrows.push_back({tip(own.direction, 0.7F), isRight ? "" : "your " + own.name,
                          isRight ? inks.at(own.letter) : ink::trouble});
    }
    return arrows;
}

void drawArrow(glm::vec2 foot, const Arrow &arrow) {
    ImDrawList &list = *ImGui::GetBackgroundDrawList();
    const float width = ImGui::GetFontSize() / 7;
    for (const auto &[ink, thickness] :
         {std::pair{IM_COL32_BLACK, width + 2}, {arrow.color, width}}) {
        list.AddLine(toImGui(foot), toImGui(arrow.tip), ink, thickness);
        list.AddCircleFilled(toImGui(arrow.tip), 1.5F * thickness, ink);
    }
}

} // namespace

void drawProbeArrows(const Box &picture, const Box &inView, const Probe &probe) {
    const glm::vec2 foot = picture.corner + glm::vec2(probe.pixel) + 0.5F;
    const glm::vec2 padding(margin(), 0);
    const std::vector<Arrow> arrows = arrowsOf(probe, picture);
    ImDrawList &list = *ImGui::GetBackgroundDrawList();
    std::vector<LabelledArrow> shapes;
    for (const Arrow &arrow : arrows) {
        drawArrow(foot, arrow);
        const glm::vec2 size = arrow.name.empty() ? glm::vec2(0) : sizeOf(arrow.name) + padding;
        shapes.push_back({foot, arrow.tip, size});
    }
    list.AddCircleFilled(toImGui(foot), margin() / 2, ink::text);

    const std::vector<Box> labels = placeLabels(shapes, inView, 0.8F * margin());
    for (size_t i = 0; i < arrows.size(); ++i) {
        const glm::vec2 corner = glm::round(labels[i].corner);
        fill({corner, labels[i].size}, ink::backing);
        list.AddText(toImGui(corner + padding / 2.0F), arrows[i].color, arrows[i].name.c_str());
    }
}
