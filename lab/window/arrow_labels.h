#pragma once

#include "lab/render/lettering.h"

#include <vector>

struct LabelledArrow {
    glm::vec2 foot, tip;
    glm::vec2 labelSize; // 0 if it has none
};

// For each label, the nearest place to its tip that is in the room, and is `gap` clear of every
// arrow and of the labels before it.
std::vector<Box> placeLabels(const std::vector<LabelledArrow> &arrows, const Box &room, float gap);
