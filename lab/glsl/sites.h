#pragma once

#include "dialect.h"

#include <set>

// A place in a shader where the trace takes a value, or only notes that it ran.
struct Site {
    bool inVertex = false;
    std::string name; // empty if it has no value. In an array's, [] stands for each element in turn
    std::string type;
    int column = 0;       // a matrix has a site for each
    int group = 0;        // of all the stage's sites with this name, as a number below -1
    std::string place;    // FILE:LINE
    bool isInput = false; // it had its value before main began
    // Of the statement that it belongs to, whose lines did not run if this did not.
    std::vector<std::string> span{};
    bool spanIsBody = false;
};

using ShaderLine = std::pair<bool, std::string>; // whether in the vertex shader, and the place

// The pair, with a call of labKeep(site, group, value) after everything that sets a variable.
struct MarkedPair {
    // Throws if it cannot follow the code.
    explicit MarkedPair(const PairSources &pair);

    PairSources sources;
    std::vector<Site> sites;
    std::set<ShaderLine> leftOut; // by an #if
};

constexpr int mostTurns = 8; // of a loop, or elements of an array, that the trace shows

// What the marked text calls. It must be declared in each file, and defined in each stage.
extern const char *const markFunctions;
