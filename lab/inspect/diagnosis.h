#pragma once

#include "lab/options/panes.h"
#include "lab/render/scene_drawer.h"

// What is wrong with the panes' shaders. With an error or a mismatch, no file should be written.
struct Diagnosis {
    std::string error;                 // they do not compile
    std::string mismatch;              // a flag names something that they do not have
    std::vector<std::string> warnings; // they may not show what their author meant
};

Diagnosis diagnose(SceneDrawer &drawer, const std::vector<Pane> &panes);
