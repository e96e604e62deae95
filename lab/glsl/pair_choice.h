#pragma once

#include "lab/gl/variables.h"
#include "pair_finder.h"

#include <iosfwd>

using Defines = std::map<std::string, int>;
using Binds = std::map<std::string, std::string>; // the roles that the user gives to inputs

struct PairChoice {
    PairFiles files;
    Defines defines{};
    bool shipped = false;     // with the lab
    UniformValues uniforms{}; // these overrule anything else
    Binds binds{};
    int copy = 0; // panes that build the same files in different ways each have their own
};

// For the journey to a worker process. It must come last in the stream.
std::ostream &operator<<(std::ostream &out, const PairChoice &choice);
std::istream &operator>>(std::istream &in, PairChoice &choice);
