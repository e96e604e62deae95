#pragma once

#include "lab/glsl/pair.h"

// What a pair's code does with its identifiers.
struct Uses {
    explicit Uses(const Pair &pair);

    std::set<std::string> factors;                          // it multiplies by these
    std::set<std::string> exponents;                        // each is the whole exponent of a pow
    std::set<std::string> degrees;                          // these are given to radians()
    std::set<std::pair<std::string, std::string>> products; // a * b, a * s.b, or a * vec4(b, 1.0)
};
