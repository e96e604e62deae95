#pragma once

#include "lab/glsl/pair_finder.h"
#include "lab/image/patterns.h"
#include "lab/scene/settings.h"

// One object of a lesson's scenery.
struct Placement {
    std::string model;
    float size = 1;
    glm::vec3 place{0};
    // A backdrop stands still, turned this far about y. Other props follow --scale and --angle.
    std::optional<float> standsAt{};
    bool unlit = false; // drawn with the unlit pair, whatever the lesson's is
};

// What a pair's equation has. Someone's own pair may have anything.
struct Equation {
    Terms terms;
    bool whole = true;       // several lights, cones, attenuation and emission
    std::string whyNotFixed; // empty if fixed function can express it
};

struct Lesson {
    std::string name;
    std::string caption; // what to look for
    std::string formula; // its equation, for the screen
    PairFiles files;     // from the program's folder
    Choices preset;
    std::vector<Placement> scenery{{"teapot"}};
    std::vector<Choices> steps; // what the T key goes through

    Equation equation{{}, false, ""};
    glm::vec4 background{0, 0, 0, 1};
    Pattern pattern = Pattern::Tiles;
};

const std::vector<Lesson> &lessons();
const Lesson &lessonOf(const Settings &settings);
Equation equationOf(const Settings &settings);

std::vector<Lesson> lectureLessons(); // those with panes, which follow the first nine

PairFiles inLessons(const std::string &vert, const std::string &frag); // by their stems
