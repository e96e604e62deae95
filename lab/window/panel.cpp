#include "panel.h"

#include "lab/base/text.h"
#include "lab/render/feed.h"

#include <algorithm>

namespace {

struct Row {
    std::string name, suffix;
    std::vector<Knob> knobs; // none in a heading
};

// Dragging gives tidy numbers, which keeps the printed command short.
float tidy(float value, float step) {
    const float unitsPerOne = step >= 0.1F ? 1 : 100;
    return std::round(value * unitsPerOne) / unitsPerOne + 0.0F;
}

Row parameterRow(const Parameter &parameter, const PanelLine &line, const Settings &settings) {
    Row row{line.name, line.suffix, {}};
    const std::vector<float> values = numbersIn(parameter.get(settings), ',');
    for (size_t i = 0; i < values.size(); ++i)
        row.knobs.push_back(
            {{}, values[i], parameter.dragStep, [&parameter, i](Settings &target, float value) {
                 std::vector<std::string> parts = split(parameter.get(target), ',');
                 parts[i] = exactly(
                     std::clamp(tidy(value, parameter.dragStep), parameter.low, parameter.high));
                 if (Settings changed = target; parameter.parse(changed, joined(parts, ",")))
                     target = changed;
             }});
    return row;
}

Row uniformRow(const Uniform &uniform, const Settings &settings) {
    Row row{uniform.name, "", {}};
    const std::vector<float> values =
        valueOf(uniform, settings, suppliedUniforms(settings, glm::mat4(1), viewMatrix(settings)));
    for (size_t i = 0; i < values.size(); ++i) {
        const float step =
            uniform.kind == Uniform::Integer ? 0.1F : std::max(0.01F, std::abs(values[i]) / 200);
        row.knobs.push_back({{},
                             values[i],
                             step,
                             [name = uniform.name, values, i, step](Settings &target, float value) {
                                 (target.uniforms[name] = values)[i] = tidy(value, step);
                             }});
    }
    return row;
}

std::vector<Row> rowsFor(const Pair &pair, const Settings &settings) {
    std::vector<Row> rows;
    // A row goes at the end of its call's group, which its first row starts.
    const auto add = [&](const std::string &call, const Row &row) {
        auto at = std::find_if(rows.begin(), rows.end(),
                               [&](const Row &r) { return r.knobs.empty() && r.name == call; });
        if (at == rows.end()) at = rows.insert(at, {call, "", {}});
        rows.insert(std::find_if(at + 1, rows.end(), [](const Row &r) { return r.knobs.empty(); }),
                    row);
    };
    // Uniforms that a parameter stands for. The port's own toggle is the lab's --shading.
    std::vector<std::string> shown = {"perVertex"};
    for (const Parameter &parameter : parameters())
        for (const PanelLine &line : parameter.panel) {
            const std::vector<std::string> names = split(line.readAs, ' ');
            if (settings.uniforms.count(line.readAs) > 0 ||
                std::none_of(names.begin(), names.end(),
                             [&](const std::string &name) { return pair.reads(name); }))
                continue;
            add(line.call, parameterRow(parameter, line, settings));
            shown.push_back(line.readAs);
        }
    // These override the strengths below, so they must not pass unseen.
    if (const std::string terms = parameter("terms").get(settings);
        terms != parameter("terms").get({}))
        rows.insert(rows.begin(), {terms == "none" ? "terms none: ambient is 1, the others 0"
                                                   : "terms " + terms + ": the others are 0",
                                   "",
                                   {}});
    for (const Uniform &uniform : pair.uniforms())
        if (isSettable(uniform) && std::count(shown.begin(), shown.end(), uniform.name) == 0)
            add("uniforms", uniformRow(uniform, settings));

    return rows;
}

// At most five or six characters, so that columns never collide.
std::string shortNumber(float value) {
    const float size = std::abs(value);
    if (size >= 1e4F) {
        const int exponent = int(std::log10(size));
        return rounded(value / std::pow(10, exponent), 0) + "e" + std::to_string(exponent);
    }
    return rounded(value, size < 10 ? 2 : size < 100 ? 1 : 0);
}

} // namespace

Panel drawPanel(const Canvas &canvas, const Box &room, const Pair &pair, const Settings &settings,
                int scroll) {
    const Font &font = canvas.font;
    const int gap = font.gap(), line = font.line() * 7 / 8, column = font.width("-0.00") + gap / 2;
    std::vector<Row> rows = rowsFor(pair, settings);
    if (rows.empty()) return {};

    Panel panel;
    const int fit = std::max(2, (room.size.y - 2 * gap) / line);
    if (int(rows.size()) > fit) {
        panel.hiddenRows = int(rows.size()) - (fit - 1);
        rows.erase(rows.begin(), rows.begin() + std::min(scroll, panel.hiddenRows));
        rows.resize(fit - 1);
        rows.push_back({"(turn the wheel here for more)", "", {}});
    }

    int nameWidth = 0, width = 0;
    for (Row &row : rows) {
        while (!row.knobs.empty() && font.width(row.name) > 10 * font.line())
            row.name.erase(row.name.size() / 2, 1);
        if (!row.knobs.empty()) nameWidth = std::max(nameWidth, gap + font.width(row.name));
    }
    for (const Row &row : rows)
        width = std::max(width, row.knobs.empty() ? font.width(row.name)
                                                  : nameWidth + int(row.knobs.size()) * column +
                                                        gap + font.width(row.suffix));
    const glm::ivec2 size(width + 2 * gap, int(rows.size()) * line + 2 * gap);
    panel.box = {{room.corner.x, room.end().y - size.y}, size};
    canvas.fill(panel.box, ink::backing);

    glm::ivec2 start = panel.box.corner + gap;
    for (Row &row : rows) {
        const bool heading = row.knobs.empty();
        canvas.write(start + glm::ivec2(heading ? 0 : gap, 0), row.name,
                     heading ? ink::accent : ink::text);
        int x = start.x + nameWidth;
        for (Knob &knob : row.knobs) {
            const std::string text = shortNumber(knob.value);
            knob.box = {{x, start.y}, {column, line}};
            x += column;
            canvas.write({x - font.width(text), start.y}, text, ink::number);
            panel.knobs.push_back(knob);
        }
        canvas.write({x + gap, start.y}, row.suffix, ink::quiet);
        start.y += line;
    }
    return panel;
}
