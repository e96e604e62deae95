#include "widgets.h"

SideWindow::SideWindow(const char *name, const Box &box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toImGui(box.corner));
    ImGui::SetNextWindowSize(toImGui(box.size));
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoResize);
}

void say(ImU32 color, const std::string &text) {
    ImGui::TextColored(ImColor(color), "%s", text.c_str());
}

void sayWrapped(ImU32 color, const std::string &text) {
    ImGui::PushTextWrapPos();
    say(color, text);
    ImGui::PopTextWrapPos();
}
