#include "menu.h"

#include "actions.h"

#include <algorithm>
#include <utility>

namespace {

void addSubmenu(const Parameter &parameter, const WindowState &state, Command &chosen) {
    if (!ImGui::BeginMenu(parameter.flag.c_str())) return;
    std::vector<std::string> values = parameter.offered;
    if (parameter.flag == "model" && !state.ownModel.empty()) values.push_back(state.ownModel);
    const std::string now = parameter.get(state.holding(parameter));
    for (const std::string &value : values)
        if (ImGui::MenuItem(value.c_str(), nullptr, value == now))
            chosen = [&parameter, value](WindowState &s) { s.choose(parameter.flag, value); };
    ImGui::EndMenu();
}

Command layOutPopup(WindowState &state) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        ImGui::OpenPopup("menu");
        state.menuIsOpen = true;
    }
    if (!ImGui::BeginPopup("menu", ImGuiWindowFlags_NoMove)) {
        state.menuIsOpen = false;
        return nullptr;
    }
    if (!state.menuIsOpen) ImGui::CloseCurrentPopup();

    Command chosen;
    const std::vector<std::string> first = {"lesson", "shading", "view", "model", "material"};
    for (const std::string &flag : first) addSubmenu(parameter(flag), state, chosen);
    if (ImGui::BeginMenu("more")) {
        for (const Parameter &p : parameters())
            if (!p.offered.empty() && std::count(first.begin(), first.end(), p.flag) == 0)
                addSubmenu(p, state, chosen);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("keys")) {
        for (const Action &action : actions())
            if (!action.help.empty() &&
                ImGui::MenuItem(action.help.c_str(), action.keyName.c_str()))
                chosen = action.run;
        ImGui::EndMenu();
    }
    ImGui::EndPopup();
    return chosen;
}

} // namespace

Command layOutMenu(WindowState &state) {
    // ImGui keeps its menus this far from the top, which leaves the labels there in view.
    float &clearance = ImGui::GetStyle().DisplaySafeAreaPadding.y;
    const float usual = std::exchange(clearance, labelFont()->FontSize + margin());
    Command chosen = layOutPopup(state);
    clearance = usual;
    return chosen;
}
