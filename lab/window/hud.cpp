#include "hud.h"

#include "actions.h"
#include "arrows.h"
#include "inspector.h"
#include "lab/base/text.h"
#include "lab/inspect/input_list.h"
#include "lab/lessons/catalog.h"
#include "lab/render/labels.h"
#include "lab/render/light_markers.h"
#include "panel.h"

#include <algorithm>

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
    // In two columns, if one would be too tall.
    const size_t columns =
                     float(rows.size() + 1) * ImGui::GetTextLineHeightWithSpacing() > room.size.y
                         ? 2
                         : 1,
                 height = (rows.size() + columns - 1) / columns;
    if (ImGui::BeginTable("keys", int(2 * columns), ImGuiTableFlags_SizingFixedFit)) {
        for (size_t cell = 0; cell < height * columns; ++cell) {
            const size_t index = cell % columns * height + cell / columns;
            if (index >= rows.size()) break;
            ImGui::TableNextColumn();
            ImGui::TextColored(ImColor(ink::accent), "%s", rows[index].first.c_str());
            ImGui::TableNextColumn();
            ImGui::TextUnformatted(rows[index].second.c_str());
        }
        ImGui::EndTable();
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
    ImGui::SetNextWindowPos(toImGui(room.corner));
    ImGui::SetNextWindowSize(toImGui(room.size));
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("inputs", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_HorizontalScrollbar);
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
    for (const std::string &remark : list.remarks) ImGui::TextWrapped("%s", remark.c_str());
    ImGui::End();
}

// An empty pane always says why, even with the text hidden.
void drawRefusals(const Box &picture, const Drawn &drawn) {
    for (size_t i = 0; i < drawn.panes.size(); ++i) {
        const Box box = boxOf(drawn.panes[i], picture);
        drawNote({box.corner + box.size * glm::vec2(0.1, 0.15), box.size * glm::vec2(0.8, 0.5)},
                 {0, 0}, drawn.refusals[i], ink::accent);
    }
}

void drawFoot(Box room, const Settings &settings) {
    if (room.size.y == 0) return;
    fill(room, ink::backing | IM_COL32_BLACK);
    const std::string formula = settings.shader.empty() ? lessonOf(settings).formula : "";
    const std::string keys = "1-9, PgDn lesson    P per-vertex    V view    A add a pane    Space "
                             "pause    ? all keys    right-click menu";
    for (const auto &[text, color] :
         {std::pair{formula, ink::accent}, {captionOf(settings), ink::text}, {keys, ink::quiet}}) {
        if (room.size.y < ImGui::GetFontSize()) break;
        const float height = drawNote(room, {0, 0}, text, color, 0).size.y;
        room.corner.y += height;
        room.size.y -= height;
    }
}

void drawMessages(WindowState &state, float top) {
    const Box &picture = state.layout.picture;
    const auto say = [&](const std::string &text, ImU32 color) {
        top += drawNote({{picture.corner.x, top}, picture.size * glm::vec2(1, 0.3)}, {0, 0}, text,
                        color)
                   .size.y;
    };
    const bool isBroken = !state.shaderError().empty();
    if (isBroken && state.pair() != nullptr)
        say("STALE: this is the last shader that worked.", ink::accent);
    if (state.showText || isBroken) say(state.problems, ink::trouble);
    if (state.showText) say(state.notice, ink::text);
}

// The panel's place, and the empty margin that a lone model leaves beside it.
Box wideSide(const WindowState &state) {
    const Layout &layout = state.layout;
    const float spare = state.drawn.panes.size() == 1
                            ? (layout.picture.size.x - 0.8F * layout.picture.size.y) / 2
                            : 0;
    float width = layout.side.size.x + std::clamp(spare, 0.0F, 24 * ImGui::GetFontSize());
    if (state.probe)
        width = std::min(
            width, layout.side.size.x +
                       std::max(float(state.probe->pixel.x) - 3 * ImGui::GetFontSize(), 0.0F));
    return {{0, 0}, {width, layout.side.size.y}};
}

} // namespace

Command layOutHud(WindowState &state) {
    const Layout &layout = state.layout;
    const Drawn &drawn = state.drawn;
    for (const Pane &pane : drawn.panes)
        if (state.showText || pane.settings.showLights) drawLightMarkers(layout.picture, pane);
    drawMessages(state, state.showText
                            ? drawLabels(layout.picture, state.settings, drawn, state.chosenPane)
                            : 0);
    drawRefusals(layout.picture, drawn);
    drawFoot(layout.foot, state.settings);
    fill(layout.side, ink::backing | IM_COL32_BLACK);
    if (state.showHelp) {
        drawHelp(layout.whole);
        return nullptr;
    }
    if (state.probe) drawProbeArrows(layout.picture, *state.probe);
    if (layout.side.size.x == 0 || state.pair() == nullptr) return nullptr;
    if (state.probe)
        layOutInspector(wideSide(state), *state.probe, state.settings);
    else if (state.showInputs)
        layOutInputs(wideSide(state), InputList(*state.pair(), state.scene()));
    else
        return layOutPanel(layout.side, state);
    return nullptr;
}
