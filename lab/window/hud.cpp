#include "hud.h"

#include "actions.h"
#include "inspector.h"
#include "lab/base/text.h"
#include "lab/inspect/input_list.h"
#include "lab/lessons/catalog.h"
#include "lab/render/labels.h"
#include "markers.h"
#include "panel.h"

namespace {

using Table = std::vector<std::pair<std::string, std::string>>;

Table helpRows() {
    Table rows = {{"1 to 9", "Choose a lesson"}};
    for (const Action &action : actions())
        if (!action.help.empty()) rows.emplace_back(action.keyName, action.help);
    rows.insert(rows.end(), {{"Drag", "Orbit, move the wipe, or change a blue number"},
                             {"Ctrl-drag", "Move the light"},
                             {"Wheel", "Zoom"},
                             {"Click", "Trace a pixel, or paint a value; again to stop"},
                             {"Right-click", "Menu"}});
    return rows;
}

void drawHelp(const Box &room) {
    const Table rows = helpRows();
    ImGui::SetNextWindowPos(toImGui(room.corner + room.size / 2.0F), 0, {0.5, 0.5});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("help", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_AlwaysAutoResize);
    float nameWidth = 0;
    for (const auto &row : rows) nameWidth = std::max(nameWidth, sizeOf(row.first).x);
    for (const auto &[left, right] : rows) {
        ImGui::TextColored(ImColor(ink::accent), "%s", left.c_str());
        ImGui::SameLine(nameWidth + 3 * margin());
        ImGui::TextUnformatted(right.c_str());
    }
    ImGui::End();
}

std::string captionOf(const Settings &settings) {
    const Lesson &lesson = lessonOf(settings);
    const std::string title = std::to_string(&lesson - lessons().data() + 1) + " " + lesson.name;
    if (settings.shader.empty()) return title + ":  " + lesson.caption;
    return title + ", with " + fs::path(settings.shader[0]).filename().string() + " and " +
           fs::path(settings.shader[1]).filename().string() +
           ". Save to reload; I lists their inputs.";
}

void layOutInputs(const Box &room, const InputList &list) {
    ImGui::SetNextWindowPos({room.end().x, room.corner.y}, 0, {1, 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, toImGui(glm::max(room.size, 1.0F)));
    ImGui::Begin("inputs", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::TextColored(ImColor(ink::accent), "%s", list.heading.c_str());
    if (ImGui::BeginTable("roles", 3, ImGuiTableFlags_SizingFixedFit)) {
        for (const InputList::Line &line : list.lines)
            for (const auto &[text, color] : {std::pair{&line.name, ink::text},
                                              {&line.role, ink::number},
                                              {&line.why, ink::quiet}}) {
                ImGui::TableNextColumn();
                ImGui::TextColored(ImColor(color), "%s", text->c_str());
            }
        ImGui::EndTable();
    }
    for (const std::string &remark : list.remarks) ImGui::TextUnformatted(remark.c_str());
    ImGui::End();
}

// An empty pane always says why, even with the text hidden.
void drawRefusals(const Box &room, const Drawn &drawn) {
    for (size_t i = 0; i < drawn.scenes.size(); ++i) {
        const glm::vec4 area = drawn.scenes[i].visible;
        drawNote({{area.x + area.z / 10, room.corner.y + area.w / 12}, {area.z * 0.8, area.w / 2}},
                 {0, 0}, drawn.refusals[i], ink::accent);
    }
}

} // namespace

void layOutHud(WindowState &state) {
    const Settings &settings = state.settings;
    const Drawn &drawn = state.drawn;
    const bool broken = !state.renderer.drawer.shaders.errorIn(drawn.scenes.at(0)).empty();
    const Box whole{{0, 0}, settings.size};

    Box room = whole;
    const auto takeTop = [&](float height) {
        room.corner.y += height;
        room.size.y -= height;
    };
    const auto noteAtTop = [&](const std::string &text, ImU32 color) {
        takeTop(
            drawNote({room.corner, whole.size * glm::vec2(1, 0.3)}, {0, 0}, text, color).size.y);
    };
    const auto noteAtBottom = [&](const std::string &text, ImU32 color) {
        room.size.y -= drawNote(room, {0, 1}, text, color).size.y;
    };

    if (state.showText) takeTop(drawKey(drawLabels(settings, drawn), drawn));
    if (broken && state.pair() != nullptr)
        noteAtTop("STALE: this is the last shader that worked.", ink::accent);
    if (state.showText || broken) noteAtTop(state.problems, ink::trouble);

    const bool inspects = state.probe && !state.showHelp;
    if (state.showText) {
        noteAtTop(state.notice, ink::text);
        noteAtBottom(
            "1-9 lesson    P per-vertex    V view    Space pause    ? all keys    right-click menu",
            ink::quiet);
        noteAtBottom(captionOf(settings), ink::text);
        room.size.y -= margin();
        if (state.showPanel && !state.showHelp && !inspects && state.pair() != nullptr)
            layOutPanel(room, *state.pair(), drawn.scenes[0], state.settings);
    }
    if (state.showText) drawLightMarker(drawn.scenes.back(), room);
    if (state.showText && state.showInputs && !state.showHelp && !inspects &&
        state.pair() != nullptr)
        layOutInputs(room, InputList(*state.pair(), drawn.scenes[0]));
    drawRefusals(room, drawn);
    if (state.showHelp) drawHelp(whole);
    if (!inspects) return;
    drawProbeMarks(*state.probe);
    if (!state.showPanel) return;
    // On the side away from the pixel, and never over it.
    const auto x = float(state.probe->pixel.x), isLeft = float(2 * x > whole.size.x);
    const float space = isLeft != 0 ? x : whole.size.x - x;
    const float width =
        std::max(std::min(space - 5 * ImGui::GetFontSize(), 44 * ImGui::GetFontSize()), space / 2);
    layOutInspector({{(1 - isLeft) * (whole.size.x - width), room.corner.y},
                     {width, std::max(room.size.y, 1.0F)}},
                    *state.probe, state.settings);
}
