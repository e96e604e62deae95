#pragma once

#include "code.h"

// One statement such as "layout(location = 1) in vec3 a, b;", or an interface block. The numbers
// are indices of tokens.
struct Declaration {
    size_t first = 0, storageAt = 0, typeAt = 0, last = 0; // the last is its semicolon
    std::string storage; // uniform, in, out, attribute or varying; empty for a block's member
    std::string type;    // or the block's name
    int location = -1;
    std::vector<std::string> names; // a block has its instance's name, or none
    std::vector<Declaration> members;

    bool isBlock() const { return !members.empty(); }
};

// Those at the top level that have a storage qualifier.
std::vector<Declaration> declarationsIn(const Code &code);

using Replacements = std::map<size_t, std::string>; // for Code::withTokens
void erase(Replacements &replacements, size_t first, size_t end);
