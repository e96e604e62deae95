#pragma once

#include "lab/inputs/fed_pair.h"

// How a pair is fed, for people.
struct InputList {
    InputList(const FedPair &pair, const Scene &scene);

    struct Line {
        std::string name, type, role, why;
    };
    std::string heading;
    std::vector<Line> lines;
    std::vector<std::string> remarks; // on the pair as a whole

    std::string text() const;
};
