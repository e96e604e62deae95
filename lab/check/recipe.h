#pragma once

#include "subject.h"

// Something that a term's colour may be multiplied by: an input of the pair's own, or a colour of
// OpenGL's.
struct Dial {
    std::string name, role;
    const Input *input = nullptr;
    int component = -1; // of an input that holds several strengths
    glm::vec3 &(*state)(Lighting &, int light) = nullptr;

    glm::vec3 valueIn(Lighting lighting, const InputValues &values, int light) const;
    bool isOf(const std::string &term) const { return role.find(term) != std::string::npos; }
    bool isLightColor() const;
    bool isModelColor() const; // the one that diffuse light shows
};

// What a term's colour is made of, as measured by turning each dial down in turn.
struct Recipe {
    struct Factor {
        Dial dial;
        glm::vec3 base; // its value while measuring
        float power;    // below 1, it is mixed in by that share
    };

    glm::vec3 base{0}; // the term's colour while measuring
    std::vector<Factor> factors;

    glm::vec3 valueIn(const Lighting &lighting, const InputValues &values, int light) const;
    glm::vec3 constant() const; // what the factors do not explain
    const Dial *find(const std::function<bool(const Dial &)> &test) const;
};

// Finds the factors of several terms of one light at once. `sizes` draws, and sums each term up.
void findFactors(const Subject &subject, const Trial &trial, int light,
                 const std::vector<Recipe *> &recipes,
                 const std::function<std::vector<double>(const Trial &)> &sizes);

// With the pair's own colours held as they are, whatever else is changed after.
Trial withColorsHeld(const Subject &subject, Trial trial);
