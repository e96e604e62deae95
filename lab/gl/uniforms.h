#pragma once

#include "program.h"

#include <map>

// A uniform that a program declares and uses. Each element of an array is one.
struct Uniform {
    enum Kind { Float, Integer, Matrix, Sampler, Other };

    std::string name;
    Kind kind;
    std::vector<float> initial; // one number for each component; booleans are integers

    bool startsAtZero() const; // a sampler does not count
};

using UniformValues = std::map<std::string, std::vector<float>>;

std::vector<Uniform> uniformsOf(const Program &program);

// Sets it in the program, which must be bound.
void setUniform(const Program &program, const Uniform &uniform, const std::vector<float> &value);
