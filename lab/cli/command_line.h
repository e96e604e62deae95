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

// Throws on bad usage.
Invocation readCommandLine(int argc, char **argv);
