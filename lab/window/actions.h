#pragma once

#include "window_state.h"

// Something that a key or a menu entry does. The help screen lists the same table.
struct Action {
    std::vector<int> keys; // lower-case characters, or specialKey + GLUT_KEY_...
    std::string keyName;
    std::string help; // empty for the lesson keys, which share one line of help
    Command run;
};

constexpr int specialKey = 256;

const std::vector<Action> &actions();
