#pragma once

#include "lab/check/options.h"
#include "lab/scene/settings.h"

struct Invocation {
    enum Command {
        Window,
        Render,
        Probe,
        Inputs,
        Check,
        Answered
    } command = Window; // Answered: --help
    std::string target; // render's file, or probe's pixel
    Settings settings;
    CheckOptions check;
};

// Takes what follows the program's name. Throws on bad usage.
Invocation readCommandLine(const std::vector<std::string> &words);
