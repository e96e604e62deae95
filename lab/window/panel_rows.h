#pragma once

#include "window_state.h"

// One line of the panel: a name, and numbers to drag.
struct Row {
    std::string name, suffix{};
    std::vector<float> values{};
    float stepPerPixel = 0;
    std::function<void(Settings &, const std::vector<float> &)> set{};
};

struct RowGroup {
    std::string heading; // mostly the GL call that takes these values
    std::vector<Row> rows{};
};

// The values that the chosen pane's pair reads, and the lights that can be changed there.
std::vector<RowGroup> panelRowsOf(WindowState &state);

// A pane can change only the lights that it added itself, and not so many shared ones.
size_t inheritedLights(const WindowState &state);
