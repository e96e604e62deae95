#pragma once

#include "program.h"

#include <map>

// An attribute or a uniform that a program declares and uses. Each element of an array is one.
struct Variable {
    enum Kind { Float, Integer, Unsigned, Matrix, Sampler, Other };

    std::string name;
    bool isAttribute = false;
    GLenum type = 0;
    std::string typeName;
    Kind kind = Other;
    std::vector<float> initial; // one number for each component; booleans are integers

    size_t size() const { return initial.size(); }
    bool startsAtZero() const;
    bool isSettable() const { return !isAttribute && kind <= Unsigned; } // by --uniform
};

using UniformValues = std::map<std::string, std::vector<float>>;

std::vector<Variable> variablesOf(const Program &program);

// Sets it in the program, which must be bound. A sampler's value is its texture unit.
void setUniform(const Program &program, const Variable &uniform, const std::vector<float> &value);
