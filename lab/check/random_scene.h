#pragma once

#include "lab/inputs/reading.h"
#include "trial.h"

// A scene on the hills, from the whole range of OpenGL's state: lights of every kind in any order,
// near and far, in front and behind. A number gives the same scene on every machine.
//
// Only these lights are used. Colours are never negative, and w is 0 or 1.
Trial randomScene(int number, const std::vector<int> &lights);

// A program that feeds its own uniforms gives no cone to a direction, no exponent without a cone,
// no colour above 1, and a whole shininess. Its first lights are also made to be of these kinds.
Trial asHostsGiveIt(Trial trial, const std::vector<LightKind> &kinds);
