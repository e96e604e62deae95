#pragma once

#include <string>
#include <vector>

struct CheckOptions {
    std::vector<std::string> paths;
    std::vector<std::string> required; // row names; empty means all
    bool csv = false;
    std::string report; // a folder, or empty
    int timeLimit = 10; // seconds for each pair
};
