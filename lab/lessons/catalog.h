#pragma once

#include "lab/glsl/pair_finder.h"
#include "lab/image/patterns.h"
#include "lab/scene/settings.h"

// One object in a scene.
struct Prop {
    std::string model;
    float size = 1;
    glm::vec3 place{0};
    // A backdrop stands still, turned this far about y. Other props follow --scale and --angle.
    std::optional<float> standsAt{};
    bool unlit = false; // drawn with the unlit pair, whatever the lesson's is
};

struct Lesson {
    std::string name;
    std::string caption; // what to look for
    PairFiles files;     // from the program's folder
    Choices preset;
    std::vector<Prop> scenery{{"teapot"}};
    std::vector<Choices> steps; // what the T key goes through

    Terms terms;                // those that its equation has
    bool wholeEquation = false; // it has several lights, cones, attenuation and emission too
    std::string whyNotFixed;    // empty if fixed function can express the equation
    glm::vec4 background{0, 0, 0, 1};
    Pattern pattern = Pattern::Tiles;
};

const std::vector<Lesson> &lessons();
const Lesson &lessonOf(const Settings &settings);

// What the settings and their lesson come to.
std::vector<Prop> propsOf(const Settings &settings);
PairFiles pairOf(const Settings &settings);
PairFiles unlitPair();
