#pragma once

#include "window_state.h"

// A number on the panel.
struct Knob {
    Box box;
    float value, stepPerPixel;
    std::function<void(Settings &, float)> set; // ignores a value that is not allowed
};

struct Panel {
    Box box;
    std::vector<Knob> knobs;
    int hiddenRows = 0; // that the wheel can scroll to
};

// The values that the current shader reads, at the bottom left of `room`.
Panel drawPanel(const Canvas &canvas, const Box &room, const Pair &pair, const Settings &settings,
                int scroll);
