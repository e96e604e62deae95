#include "labels.h"

#include "lab/base/text.h"

namespace {

// The largest font in which the text fits the width, up to about a twelfth of the picture's height.
Font largeFont(const Canvas &canvas, const std::string &text, int width) {
    for (int scale = std::max(1, (canvas.size.y + 240) / 320); scale > 0; --scale)
        if (const Font font{Glyphs::Large, scale};
            font.width(text) + 2 * canvas.font.gap() <= width)
            return font;
    return {Glyphs::Small, 1};
}

int drawLabel(const Canvas &canvas, int x, const std::string &text, Font font) {
    const int gap = canvas.font.gap();
    canvas.fill({{x, 0}, {font.width(text) + 2 * gap, font.line()}}, ink::backing);
    canvas.write({x + gap, 0}, text, ink::text, font);
    return font.line();
}

int drawScale(const Canvas &canvas, int top, const Settings &settings,
              const Difference &difference) {
    const Font &font = canvas.font;
    const int gap = font.gap(), steps = 32, stepWidth = font.line() / 4;
    const std::string figures = std::to_string(settings.heatMax) + " of 255      mean " +
                                rounded(difference.mean, 2) + "      max " +
                                std::to_string(difference.max);
    const int barStart = 2 * gap + font.width("0"), barEnd = barStart + steps * stepWidth;
    canvas.fill({{0, top}, {barEnd + 2 * gap + font.width(figures), font.line() + gap}},
                ink::backing);
    canvas.write({gap, top + gap / 2}, "0", ink::text);
    for (int i = 0; i < steps; ++i)
        canvas.fill({{barStart + i * stepWidth, top + gap / 2}, {stepWidth, font.line()}},
                    Color(heatColor(float(i) / (steps - 1))) / 255.0F);
    canvas.write({barEnd + gap, top + gap / 2}, figures, ink::text);
    return top + font.line() + gap;
}

} // namespace

std::string labelOf(Shading shading) {
    return shading == Shading::Fixed ? "FIXED FUNCTION" : upperCase(nameOf(shading));
}

int drawLabels(const Canvas &canvas, const Settings &settings, const Drawn &drawn) {
    const std::vector<Pane> panes = panesOf(settings);
    const std::string left = labelOf(panes.front().shading), right = labelOf(panes.back().shading);
    const int width = canvas.size.x, gap = canvas.font.gap();
    if (settings.view == View::Single)
        return drawLabel(canvas, 0, left, largeFont(canvas, left, width));
    if (settings.view == View::Difference) {
        const std::string both = left + " vs " + right;
        const int bottom = drawLabel(canvas, 0, both, largeFont(canvas, both, width));
        return drawn.firstRefusal().empty() ? drawScale(canvas, bottom, settings, drawn.difference)
                                            : bottom;
    }

    const int split = panes[1].visible.x, thickness = canvas.font.line() / 8;
    canvas.fill({{split - thickness / 2, 0}, {thickness, canvas.size.y}}, ink::quiet);
    const Font font = largeFont(canvas, left.size() > right.size() ? left : right, width / 2);
    const auto boxWidth = [&](const std::string &text) { return font.width(text) + 2 * gap; };
    // A label never stands over the other mode's picture, wherever the wipe is.
    if (boxWidth(left) <= split) drawLabel(canvas, 0, left, font);
    if (boxWidth(right) <= width - split) drawLabel(canvas, width - boxWidth(right), right, font);
    return font.line();
}
