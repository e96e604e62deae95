#pragma once

#include "lab/files.h"

#include <optional>
#include <vector>

struct PairFiles {
    fs::path vert, frag;
};

// What a file's name says about it.
struct ShaderName {
    bool isVertex;
    std::string stem; // the rest of the name, in lower case: what it shares with its partner
};

std::optional<ShaderName> readShaderName(const fs::path &path);

// Finds the pair from two files, one of the two, or their folder. Throws, and lists the candidates,
// where that is ambiguous.
PairFiles findPair(const std::vector<std::string> &paths);
