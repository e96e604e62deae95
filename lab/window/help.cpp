#include "help.h"

#include "actions.h"
#include "widgets.h"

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

} // namespace

void drawHelp(const Box &room) {
    const Table rows = helpRows();
    ImGui::SetNextWindowPos(toImGui(room.corner + room.size / 2.0F), 0, {0.5, 0.5});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("help", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_AlwaysAutoResize);
    // In two columns, if one would be too tall.
    const bool isTall =
        float(rows.size() + 1) * ImGui::GetTextLineHeightWithSpacing() > room.size.y;
    const size_t columns = isTall ? 2 : 1;
    const size_t height = (rows.size() + columns - 1) / columns;
    if (ImGui::BeginTable("keys", int(2 * columns), ImGuiTableFlags_SizingFixedFit)) {
        for (size_t cell = 0; cell < height * columns; ++cell) {
            const size_t index = cell % columns * height + cell / columns;
            if (index >= rows.size()) break;
            ImGui::TableNextColumn();
            say(ink::accent, rows[index].first);
            ImGui::TableNextColumn();
            say(ink::text, rows[index].second);
        }
        ImGui::EndTable();
    }
    ImGui::End();
}
