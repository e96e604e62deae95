#pragma once

#include "lab/scene/lighting.h"

#include <random>

class Dice {
  public:
    float between(float low, float high) {
        return low + (high - low) * float(random_() % 10001) / 10000;
    }
    bool oneIn(unsigned count) { return random_() % count == 0; }
    glm::vec3 vector(float low, float high) {
        return {between(low, high), between(low, high), between(low, high)};
    }

  private:
    std::mt19937 random_{2024};
};

// For a model of radius 2 at the origin, with lights of every kind on every side of it. It shares
// nothing with check's own random scenes, so that it can test them.
Lighting randomLighting(Dice &dice, int count);
