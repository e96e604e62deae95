#include "labels.h"

#include "lab/base/text.h"

namespace {

// A label never stands over the other mode's picture, wherever the wipe is.
float drawLabel(const Scene &scene, float side, const std::string &text) {
    ImGui::PushFont(labelFont());
    const Box pane{{scene.visible.x, 0}, {scene.visible.z, scene.visible.w}};
    const bool fits = sizeOf(text).x + 2 * margin() < pane.size.x;
    const Box covered = drawNote(pane, {side, 0}, fits ? text : "", ink::text);
    ImGui::PopFont();
    return covered.size.y;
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

float drawScale(float top, int heatMax, const Difference &difference) {
    const std::string figures = std::to_string(heatMax) + " of 255      mean " +
                                rounded(difference.mean, 2) + "      max " +
                                std::to_string(difference.max);
    return addText(addRamp(addText({{0, top}, {}}, "0"), 32, heatColor), figures).end().y;
}

} // namespace

std::string labelOf(Shading shading) {
    return shading == Shading::Fixed ? "FIXED FUNCTION" : upperCase(nameOf(shading));
}

float drawLabels(const Settings &settings, const Drawn &drawn) {
    const Scene &left = drawn.scenes.front(), &right = drawn.scenes.back();
    if (settings.view == View::Single) return drawLabel(left, 0, labelOf(left.shading));
    if (settings.view == View::Difference) {
        const float bottom =
            drawLabel(left, 0, labelOf(left.shading) + " vs " + labelOf(right.shading));
        return drawn.firstRefusal().empty() ? drawScale(bottom, settings.heatMax, drawn.difference)
                                            : bottom;
    }
    const float halfLine = std::round(ImGui::GetFontSize() / 14);
    fill({{float(right.visible.x) - halfLine, 0}, {2 * halfLine, settings.size.y}}, ink::quiet);
    return std::max(drawLabel(left, 0, labelOf(left.shading)),
                    drawLabel(right, 1, labelOf(right.shading)));
}

float drawKey(float top, const Drawn &drawn) {
    const Scene &scene = drawn.scenes.back();
    if (scene.shown.empty() || !drawn.refusals.back().empty()) return top;
    Box box =
        addText(addText({{0, top}, {}}, scene.shown, ink::number), exactly(scene.shownRange.x));
    const std::vector<glm::vec3> ramps =
        drawn.shownSize == 1 ? std::vector{glm::vec3(1)}
                             : std::vector<glm::vec3>{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (size_t i = 0; i < std::min<size_t>(ramps.size(), drawn.shownSize); ++i)
        box = addRamp(box, 24 / int(ramps.size()),
                      [&](float share) { return Pixel(255 * share * ramps[i], 255); });
    box = addText(box, exactly(scene.shownRange.y));
    return addText(box, "NaN", IM_COL32(255, 64, 255, 255)).end().y;
}
