#include "labels.h"

#include "lab/base/text.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace {

std::vector<std::string> labelsOf(const Drawn &drawn) {
    if (drawn.view == View::Difference)
        return {drawn.panes[0].label + " vs " + drawn.panes[1].label};
    std::vector<std::string> labels;
    for (const Pane &pane : drawn.panes) labels.push_back(printable(pane.label));
    return labels;
}

// A label never stands over another pane, wherever the wipe is.
float drawLabel(const Box &pane, float side, const std::string &text, const glm::vec4 &background,
                bool isChosen) {
    ImGui::PushFont(labelFont());
    const bool fits = sizeOf(text).x + 2 * margin() < pane.size.x, onLight = isLight(background);
    const glm::vec3 backing =
        glm::mix(glm::vec3(background), glm::vec3(0.5), onLight ? 0.08F : 0.16F);
    ImU32 color = onLight ? IM_COL32(24, 24, 28, 255) : ink::text;
    if (isChosen) color = onLight ? IM_COL32(176, 96, 0, 255) : ink::accent;
    const Box covered = drawNote(pane, {side, 0}, fits ? text : "", color,
                                 ImColor(backing.r, backing.g, backing.b, 0.85F));
    ImGui::PopFont();
    return covered.end().y;
}

constexpr float unlimited = 1e5;

// These lay a row out from left to right. Each takes the box before it, and returns its own.
Box addText(const Box &before, const std::string &text, ImU32 color = ink::text) {
    return drawNote({{before.end().x, before.corner.y}, glm::vec2(unlimited)}, {0, 0}, text, color);
}

Box addRamp(Box step, int steps, const std::function<Pixel(float)> &colorAt) {
    for (int i = 0; i < steps; ++i) {
        step = {{step.end().x, step.corner.y}, {std::ceil(ImGui::GetFontSize() / 4), step.size.y}};
        const Pixel color = colorAt(float(i) / float(steps - 1));
        fill(step, IM_COL32(color.r, color.g, color.b, 255));
    }
    return step;
}

float drawScale(glm::vec2 corner, int heatMax, const Difference &difference) {
    const std::string figures = std::to_string(heatMax) + " of 255      mean " +
                                rounded(difference.mean, 2) + "      max " +
                                std::to_string(difference.max);
    return addText(addRamp(addText({corner, {}}, "0"), 32, heatColor), figures).end().y;
}

// The scale of a painted variable, which has so many numbers.
float drawKey(glm::vec2 corner, const Scene &scene, int size) {
    Box box = addText(addText({corner, {}}, scene.shown, ink::number), exactly(scene.shownRange.x));
    for (int i = 0; i < std::min(size, 3); ++i) {
        const glm::vec3 full = size == 1 ? glm::vec3(1) : glm::mat3(1)[i];
        box = addRamp(box, size == 1 ? 24 : 8,
                      [&](float share) { return Pixel(255 * share * full, 255); });
    }
    box = addText(box, exactly(scene.shownRange.y));
    return addText(box, "NaN", IM_COL32(255, 64, 255, 255)).end().y;
}

} // namespace

LabelFace labelFaceFor(const Drawn &drawn) {
    const glm::ivec2 pane =
        drawn.panes[0].settings.size / glm::ivec2(drawn.view == View::Wipe ? 2 : 1, 1);
    LabelFace face{std::min(pane.y / 15, pane.x / 9), ""};
    for (const std::string &label : labelsOf(drawn)) {
        const bool isCapitals = label == upperCase(label);
        face.size =
            std::min(face.size, int(float(pane.x) /
                                    ((isCapitals ? 0.64F : 0.55F) * float(label.size()) + 1.5F)));
        std::copy_if(label.begin(), label.end(), std::back_inserter(face.letters),
                     [](char c) { return (c & 0x80) != 0; });
    }
    face.size = std::clamp(face.size, 9, 200);
    return face;
}

Box boxOf(const Pane &pane, const Box &picture) {
    const glm::vec4 area = pane.visible();
    return {picture.corner + glm::vec2(area.x, picture.size.y - area.y - area.w), {area.z, area.w}};
}

bool isLight(const glm::vec4 &background) {
    return glm::dot(glm::vec3(background), {0.3, 0.6, 0.1}) > 0.5F;
}

float drawLabels(const Box &picture, const Settings &settings, const Drawn &drawn, int chosenPane) {
    const std::vector<std::string> labels = labelsOf(drawn);
    if (drawn.view == View::Difference) {
        const float bottom = drawLabel(picture, 0, labels[0], glm::vec4(0), false);
        return drawn.firstRefusal().empty()
                   ? drawScale({picture.corner.x, bottom}, settings.heatMax, drawn.difference)
                   : bottom;
    }
    if (const float halfLine = std::round(ImGui::GetFontSize() / 14); drawn.view == View::Wipe)
        fill({boxOf(drawn.panes[1], picture).corner - glm::vec2(halfLine, 0),
              {2 * halfLine, picture.size.y}},
             ink::quiet);
    float firstBottom = 0;
    for (size_t i = 0; i < labels.size(); ++i) {
        const Scene &scene = drawn.panes[i].scene;
        const Box box = boxOf(drawn.panes[i], picture);
        float bottom = drawLabel(box, drawn.view == View::Wipe ? float(i) : 0.5F, labels[i],
                                 scene.background, int(i) == chosenPane);
        if (drawn.shownSizes[i] > 0)
            bottom = drawKey({box.corner.x, bottom}, scene, drawn.shownSizes[i]);
        if (i == 0) firstBottom = bottom;
    }
    return firstBottom;
}
