#pragma once

#include <map>
#include <string>
#include <vector>

struct CheckOptions {
    std::vector<std::string> paths;
    std::string pair;                  // which one, in a folder that has several
    std::vector<std::string> required; // row names
    std::vector<std::string> weights;  // each ROW=N. With neither, all rows are required
    std::map<std::string, std::vector<float>> uniforms;
    std::map<std::string, std::string> binds;
    bool csv = false;
    std::string report; // a folder, or empty
    int timeLimit = 10; // seconds for each pair
};
