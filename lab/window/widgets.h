#pragma once

#include "lab/render/lettering.h"

// What the panel, the trace and the list of inputs have in common.

// An opaque ImGui window that fills the box, until the end of its scope.
class SideWindow {
  public:
    SideWindow(const char *name, const Box &box, ImGuiWindowFlags flags = 0);
    SideWindow(const SideWindow &) = delete;
    SideWindow &operator=(const SideWindow &) = delete;
    ~SideWindow() { ImGui::End(); }
};

void say(ImU32 color, const std::string &text); // on one line
void sayWrapped(ImU32 color, const std::string &text);
