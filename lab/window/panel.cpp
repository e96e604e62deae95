#include "panel.h"

#include "lab/lessons/catalog.h"
#include "panel_rows.h"
#include "widgets.h"

#include <algorithm>

namespace {

// At most five or six characters. Dragging rounds to it too, which keeps the printed command short.
const char *formatFor(float value, float stepPerPixel) {
    const float size = std::abs(value);
    if (size >= 1e5F) return "%.0e";
    if (size >= 100 || (stepPerPixel >= 0.1F && value == std::round(value))) return "%.0f";
    return size < 10 ? "%.2f" : "%.1f";
}

bool layOutNumber(float &value, float stepPerPixel) {
    // A drag may pass through values that are not allowed, such as a cone of 120 degrees.
    const ImGuiID key = ImGui::GetID("dragged");
    const float dragged = ImGui::GetStateStorage()->GetFloat(key, NAN);
    if (!std::isnan(dragged)) value = dragged;
    ImGui::SetNextItemWidth(sizeOf("-0.00").x + margin() / 2);
    ImGui::PushStyleColor(ImGuiCol_Text, ink::number);
    const bool changed = ImGui::DragFloat("##number", &value, stepPerPixel, 0, 0,
                                          formatFor(value, stepPerPixel), ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor();
    ImGui::GetStateStorage()->SetFloat(key, ImGui::IsItemActive() ? value : NAN);
    return changed;
}

// Returns whether a number was dragged.
bool layOutRow(Row &row, float nameWidth) {
    say(ink::text, " " + row.name);
    ImGui::SameLine(nameWidth + 2.5F * margin());
    bool isDragged = false;
    for (size_t i = 0; i < row.values.size(); ++i) {
        ImGui::PushID((row.name + row.suffix + std::to_string(i)).c_str());
        if (layOutNumber(row.values[i], row.stepPerPixel)) isDragged = true;
        ImGui::PopID();
        ImGui::SameLine();
    }
    say(ink::quiet, row.suffix);
    return isDragged;
}

Command setting(const Row &row) {
    return [row](WindowState &state) {
        state.change([&](Settings &settings) { row.set(settings, row.values); });
    };
}

bool button(const std::string &text, bool isChosen = false) {
    if (ImGui::GetContentRegionAvail().x < sizeOf(text).x + margin()) ImGui::NewLine();
    ImGui::PushStyleColor(ImGuiCol_Text, isChosen ? ink::accent : ink::text);
    const bool isPressed = ImGui::Button((" " + text + " ").c_str());
    ImGui::PopStyleColor();
    ImGui::SameLine();
    return isPressed;
}

void addLight(WindowState &state) {
    static const char *const lights[] = {"-4,1,3,1:0.9,0.3,0.1", "3,-3,3,1:0.1,0.4,1",
                                         "0,5,-1,1:0.2,0.8,0.3"};
    state.choose("add-light", lights[state.current().addedLights.size() % std::size(lights)]);
}

Command layOutButtons(const WindowState &state) {
    const Settings settings = state.current();
    Command command;
    const int panes = int(state.settings.panes.size());
    for (int pane = -1; panes > 1 && pane < panes; ++pane)
        if (button(pane < 0 ? "all" : std::to_string(pane + 1), pane == state.chosenPane))
            command = [pane](WindowState &s) { s.chosenPane = pane; };
    if (panes > 1) ImGui::NewLine();
    if (button("+ pane")) command = &WindowState::addPane;
    if (panes > 1 && button("- pane")) command = &WindowState::removePane;
    if (equationOf(settings).whole && button("+ light")) command = addLight;
    if (settings.addedLights.size() > inheritedLights(state) && button("- light"))
        command = [](WindowState &s) {
            s.change([](Settings &some) { some.addedLights.pop_back(); });
        };
    ImGui::NewLine();
    ImGui::Spacing();
    return command;
}

} // namespace

Command layOutPanel(const Box &room, WindowState &state) {
    std::vector<RowGroup> groups = panelRowsOf(state);
    float nameWidth = 0;
    for (const RowGroup &group : groups)
        for (const Row &row : group.rows) nameWidth = std::max(nameWidth, sizeOf(row.name).x);

    const SideWindow window("panel", room, ImGuiWindowFlags_HorizontalScrollbar);
    Command command = layOutButtons(state);
    for (RowGroup &group : groups) {
        say(ink::accent, group.heading);
        ImGui::PushID(group.heading.c_str()); // two groups may each have a row of one name
        for (Row &row : group.rows)
            if (layOutRow(row, nameWidth)) command = setting(row);
        ImGui::PopID();
    }
    return command;
}
