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

float drawScale(float top, int heatMax, const Difference &difference) {
    constexpr int steps = 32;
    constexpr float unlimited = 1e5;
    const std::string figures = std::to_string(heatMax) + " of 255      mean " +
                                rounded(difference.mean, 2) + "      max " +
                                std::to_string(difference.max);
    Box step = drawNote({{0, top}, glm::vec2(unlimited)}, {0, 0}, "0", ink::text);
    for (int i = 0; i < steps; ++i) {
        step = {{step.end().x, top}, {std::ceil(ImGui::GetFontSize() / 4), step.size.y}};
        const Pixel heat = heatColor(float(i) / (steps - 1));
        fill(step, IM_COL32(heat.r, heat.g, heat.b, 255));
    }
    drawNote({{step.end().x, top}, glm::vec2(unlimited)}, {0, 0}, figures, ink::text);
    return step.end().y;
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
