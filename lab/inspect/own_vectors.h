#pragma once

#include "trace.h"

// N, L, V, R and H, as the scene should give them: in eye space, and of unit length.
struct TrueVector {
    char letter;
    glm::vec3 direction;
};

// A variable that is clearly the author's own N, L, V, R or H.
struct OwnVector {
    char letter;
    std::string name, place;
    glm::vec3 direction;    // in eye space, as the rest of the shader would take it
    std::string difference; // from the true one; empty if there is none
};

// The first of each letter is the usual one, and any others are right too.
std::vector<OwnVector> findOwnVectors(const Trace &trace, const std::vector<TrueVector> &truths,
                                      const glm::mat4 &view);
