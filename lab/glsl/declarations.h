#pragma once

#include "code.h"

// One statement such as "layout(location = 1) in vec3 a, b;", an interface block, a struct, a
// function or a parameter. The numbers are indices of tokens, and 0 stands for none.
struct Declaration {
    struct Name {
        std::string text;
        size_t at = 0;
        size_t sizeAt = 0;  // an array's "["
        size_t valueAt = 0; // the "=" of its initialiser
        size_t end = 0;     // the comma or semicolon after it
    };

    size_t first = 0, storageAt = 0, typeAt = 0, last = 0; // the last is its ";", or a body's "}"
    std::string storage; // uniform, in, out, inout, attribute or varying; or empty
    std::string type;    // or the block's name
    int location = -1;
    bool isConstant = false, isStruct = false;
    size_t parametersAt = 0, bodyAt = 0; // a function's "(" and "{"
    std::vector<Name> names;             // a block has its instance's name, or none
    std::vector<Declaration> members;

    bool isBlock() const { return !members.empty() && !isStruct; }
};

// It stops at its semicolon, or before `end`.
Declaration declarationAt(const Code &code, size_t first, size_t end);
bool isQualifier(const std::string &word);

std::vector<Declaration> topLevelOf(const Code &code);
// Those of them that have a storage qualifier.
std::vector<Declaration> declarationsIn(const Code &code);
// The names of its global variables and functions, each with its storage qualifier.
std::map<std::string, std::string> globalsIn(const Code &code);

using Replacements = std::map<size_t, std::string>; // for Code::withTokens
void erase(Replacements &replacements, size_t first, size_t end);
