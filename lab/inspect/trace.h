#pragma once

#include "lab/render/scene_drawer.h"

// Every variable of a pair at one pixel, read back from the driver as it runs the author's code.
struct Trace {
    using Numbers = std::vector<float>;
    // What one line gave one variable, at the pixel or at one corner of its triangle.
    struct Entry {
        Site site;
        int siteIndex = 0;
        int corner = -1;              // or 0 to 2, if it is not at the pixel
        int turns = 0;                // how often the line ran
        std::vector<Numbers> values;  // the first few, and the last
        std::optional<float> nanStep; // how far into the shader it first was NaN

        std::string nameOn(size_t turn) const; // an array's has the element's number
    };

    PairSources written;
    glm::mat4 model{1}; // of the prop at the pixel
    std::vector<Entry> entries;
    std::set<ShaderLine> idleLines;
    std::vector<std::string> notes;

    const Entry *firstNan() const;
};

// The pixel counts from the bottom left. With no surface there, the trace is empty.
Trace traceAt(glm::ivec2 pixel, const Scene &scene, SceneDrawer &drawer);

// trace_text.cpp
std::string textOf(const Trace::Numbers &numbers, const std::string &type, int decimals);
std::string textOf(const Trace &trace);
