#pragma once

#include "lab/base/files.h"

#include <optional>

// What a file's name says about it.
struct ShaderName {
    bool isVertex;
    std::string owner; // from the prefix that Canvas gives a student's files, or empty
    std::string stem;  // the rest of the name, in lower case: what it shares with its partner
};

std::optional<ShaderName> readShaderName(const fs::path &path);

// Of "Blinn_Phong" or of "blinnPhong.frag", as ShaderName has it.
std::string stemOf(const std::string &name);
