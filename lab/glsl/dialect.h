#pragma once

#include "lab/gl/program.h"

#include <map>

struct PairSources {
    ShaderSource vert, frag;
};

// A pair in any dialect, rewritten as desktop GLSL for this driver. So it links with the lab's own
// shaders, and mediump is full precision, as in a desktop browser.
struct DesktopPair {
    explicit DesktopPair(const PairSources &original);

    PairSources sources;
    std::string dialect; // such as "GLSL ES 3.00"
    bool isThreeJs = false;
    std::string lacking; // says so if the driver lacks the dialect, and an older one stands in
    std::map<std::string, std::string> typeOf; // each uniform's type, or the block that it was in
};
