#include "hud.h"

#include "arrows.h"
#include "help.h"
#include "inspector.h"
#include "lab/inspect/input_list.h"
#include "lab/lessons/catalog.h"
#include "lab/render/labels.h"
#include "lab/render/light_markers.h"
#include "panel.h"
#include "widgets.h"

#include <algorithm>

namespace {

std::string captionOf(const Settings &settings) {
    const Lesson &lesson = lessonOf(settings);
    const std::string title = std::to_string(&lesson - lessons().data() + 1) + " " + lesson.name;
    if (settings.shader.empty()) return title + ":  " + lesson.caption;
    return title + ", with " + fs::path(settings.shader[0]).filename().string() + " and " +
           fs::path(settings.shader[1]).filename().string() +
           ". Save to reload; I lists their inputs.";
}

void layOutInputs(const Box &room, const InputList &list) {
    const SideWindow window("inputs", room);
    sayWrapped(ink::accent, list.heading);
    if (ImGui::BeginTable("roles", 3, ImGuiTableFlags_SizingFixedFit)) {
        ImGui::TableSetupColumn("name");
        ImGui::TableSetupColumn("role");
        ImGui::TableSetupColumn("why", ImGuiTableColumnFlags_WidthStretch);
        for (const InputList::Line &line : list.lines) {
            ImGui::TableNextColumn();
            say(ink::text, line.name);
            ImGui::TableNextColumn();
            say(ink::number, line.role);
            ImGui::TableNextColumn();
            // Long names may leave it too little room to be read, and then it is cut off instead.
            const bool hasRoom = ImGui::GetContentRegionAvail().x > 5 * ImGui::GetFontSize();
            (hasRoom ? sayWrapped : say)(ink::quiet, line.why);
        }
        ImGui::EndTable();
    }
    for (const std::string &remark : list.remarks) sayWrapped(ink::text, remark);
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

void drawMessages(WindowState &state, const Box &inView, float top) {
    const auto add = [&](const std::string &text, ImU32 color) {
        const Box room{{inView.corner.x, top}, inView.size * glm::vec2(1, 0.3)};
        top += drawNote(room, {0, 0}, text, color).size.y;
    };
    const bool isBroken = !state.shaderError().empty();
    if (isBroken && state.pair() != nullptr)
        add("STALE: this is the last shader that worked.", ink::accent);
    if (state.showText || isBroken) add(state.problems, ink::trouble);
    if (state.showText) add(state.notice, ink::text);
}

// The panel's place. The trace and the inputs also take the margin that a lone model leaves empty.
Box sideOf(const WindowState &state) {
    const Layout &layout = state.layout;
    const bool needsMore = state.probe || state.showInputs;
    if (!needsMore || layout.side.size.x == 0 || state.drawn.panes.size() > 1) return layout.side;
    const float em = ImGui::GetFontSize();
    float spare = std::min((layout.picture.size.x - 0.8F * layout.picture.size.y) / 2, 24 * em);
    if (state.probe) spare = std::min(spare, float(state.probe->pixel.x) - 3 * em);
    return {{0, 0}, layout.side.size + glm::vec2(std::max(spare, 0.0F), 0)};
}

// A painted variable's scale starts at its pane's left edge, which the trace may cover. So the pane
// is narrowed, from both sides to keep its label in the middle.
float drawLabelsBeside(const Box &side, const WindowState &state) {
    Drawn drawn = state.drawn;
    const int covered = drawn.shownSizes[0] > 0 ? int(side.size.x - state.layout.side.size.x) : 0;
    drawn.panes[0].scene.visible += glm::ivec4(covered, 0, -2 * covered, 0);
    return drawLabels(state.layout.picture, state.settings, drawn, state.chosenPane);
}

} // namespace

Command layOutHud(WindowState &state) {
    const Layout &layout = state.layout;
    const Drawn &drawn = state.drawn;
    const Box side = sideOf(state);
    const Box inView{{side.size.x, 0}, layout.picture.end() - glm::vec2(side.size.x, 0)};
    for (const Pane &pane : drawn.panes)
        if (state.showText || pane.settings.showLights) drawLightMarkers(layout.picture, pane);
    if (state.probe) drawProbeArrows(layout.picture, inView, *state.probe);
    drawMessages(state, inView, state.showText ? drawLabelsBeside(side, state) : 0);
    drawRefusals(layout.picture, drawn);
    drawFoot(layout.foot, state.settings);
    fill(layout.side, ink::backing | IM_COL32_BLACK);
    if (state.showHelp) {
        drawHelp(layout.whole);
        return nullptr;
    }
    if (side.size.x == 0 || state.pair() == nullptr) return nullptr;
    if (state.probe)
        layOutInspector(side, *state.probe, state.settings);
    else if (state.showInputs)
        layOutInputs(side, InputList(*state.pair(), state.scene()));
    else
        return layOutPanel(side, state);
    return nullptr;
}
