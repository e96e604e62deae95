#include "hud.h"

#include "actions.h"
#include "lab/base/text.h"
#include "lab/render/labels.h"
#include "markers.h"

namespace {

using Table = std::vector<std::pair<std::string, std::string>>;

// Two columns on a backing. `place` puts it in the room: 0 is left or top, 1 is right or bottom.
void drawTable(const Canvas &canvas, const Box &room, glm::vec2 place, const Table &rows,
               Color backing) {
    const Font &font = canvas.font;
    const int gap = font.gap(),
              line = std::min(font.line(), (canvas.size.y - 2 * gap) / int(rows.size()));
    int left = 0, right = 0;
    for (const auto &[name, value] : rows) {
        left = std::max(left, font.width(name) + 2 * gap);
        right = std::max(right, font.width(value));
    }
    const glm::ivec2 size(left + right + 2 * gap, int(rows.size()) * line + 2 * gap);
    const glm::ivec2 corner = room.corner + glm::ivec2(glm::vec2(room.size - size) * place);
    canvas.fill({corner, size}, backing);
    glm::ivec2 at = corner + gap;
    for (const auto &[name, value] : rows) {
        canvas.write(at, name, ink::accent);
        canvas.write(at + glm::ivec2(left, 0), value, ink::text);
        at.y += line;
    }
}

Table helpRows() {
    Table rows = {{"1 to 9", "Choose a lesson"}};
    for (const Action &action : actions())
        if (!action.help.empty()) rows.emplace_back(action.keyName, action.help);
    rows.insert(rows.end(), {{"Drag", "Orbit, move the wipe, or change a blue number"},
                             {"Ctrl-drag", "Move the light"},
                             {"Wheel", "Zoom"},
                             {"Click", "Explain a pixel; click it again to stop"},
                             {"Right-click", "Menu"}});
    return rows;
}

std::string captionOf(const Settings &settings) {
    const Lesson &lesson = lessonOf(settings);
    const std::string title = std::to_string(&lesson - lessons().data() + 1) + " " + lesson.name;
    if (settings.shader.empty()) return title + ":  " + lesson.caption;
    return title + ", with " + fs::path(settings.shader[0]).filename().string() + " and " +
           fs::path(settings.shader[1]).filename().string() + ". Save either to see it here.";
}

// An empty pane always says why, even with the text hidden.
void drawRefusals(const Canvas &canvas, const Box &room, const Settings &settings,
                  const Drawn &drawn) {
    const std::vector<Pane> panes = panesOf(settings);
    for (size_t i = 0; i < panes.size(); ++i) {
        const glm::ivec4 area = panes[i].visible;
        canvas.note(
            {{area.x + area.z / 10, room.corner.y + area.w / 12}, {area.z * 4 / 5, area.w / 2}},
            Canvas::Top, drawn.refusals[i], ink::accent);
    }
}

} // namespace

Panel drawHud(WindowState &state, const Drawn &drawn) {
    const Settings &settings = state.settings;
    const LivePair &live = state.renderer.scene.shaders(settings);
    const bool broken = !state.renderer.scene.shaderError(settings).empty();
    if (!state.showText && !state.showHelp && drawn.firstRefusal().empty() && !broken) return {};
    std::optional<Probe> probe;
    if (state.probed && state.showText) probe = probeAt(*state.probed, state.renderer, settings);

    const Canvas canvas(state.renderer.glyphs, settings.size);
    Box room{{0, 0}, canvas.size};
    const auto takeTop = [&](int height) {
        room.corner.y += height;
        room.size.y -= height;
    };
    const auto noteAtTop = [&](const std::string &text, Color color) {
        takeTop(
            canvas
                .note({room.corner, {room.size.x, canvas.size.y * 2 / 7}}, Canvas::Top, text, color)
                .size.y);
    };

    if (state.showText) takeTop(drawLabels(canvas, settings, drawn));
    if (broken && live.pair() != nullptr)
        noteAtTop("STALE: this is the last shader that worked.", ink::accent);
    if (state.showText || broken) noteAtTop(state.problems, ink::trouble);

    Panel panel;
    const bool narrow =
        canvas.size.x < 45 * canvas.font.line(); // for the panel and the probe at once
    if (state.showText) {
        noteAtTop(state.notice, ink::text);
        room.size.y -= canvas
                           .note(room, Canvas::Bottom,
                                 "1-9 lesson    P per-vertex    V view    Space pause    ? all "
                                 "keys    right-click menu",
                                 ink::quiet)
                           .size.y;
        room.size.y -= canvas.note(room, Canvas::Bottom, captionOf(settings), ink::text).size.y +
                       canvas.font.gap();
        drawLightMarker(canvas, settings, panesOf(settings).back(), room);
        if (state.showPanel && !(probe && narrow) && live.pair() != nullptr)
            panel = drawPanel(canvas, room, *live.pair(), settings, state.panelScroll);
    }
    drawRefusals(canvas, room, settings, drawn);
    if (probe) {
        drawProbeArrows(canvas, settings, *probe);
        canvas.disc(glm::vec2(*state.probed) + 0.5F, float(canvas.font.gap()) / 2, ink::text);
        // In a corner away from the pixel.
        const glm::bvec2 away = glm::lessThan(*state.probed, canvas.size / 2);
        drawTable(canvas, room, glm::vec2(away.x || !narrow, away.y), probe->lines, ink::backing);
    }
    if (state.showHelp)
        drawTable(canvas, {{0, 0}, canvas.size}, {0.5, 0.5}, helpRows(),
                  Color(glm::vec3(ink::backing), 1));
    return panel;
}
