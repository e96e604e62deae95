#pragma once

#include "slips.h"
#include "subject.h"

// Words for the author, with the author's own names in them.

std::string adviceOn(Slip slip, const Subject &subject); // empty for none

// Of the first input that has one of these roles, or else `otherwise`.
std::string nameFor(const Subject &subject, const std::vector<std::string> &roles,
                    const std::string &otherwise);

std::string inShort(float value);            // to three figures
std::string inShort(const glm::vec3 &value); // one number, if all three are alike
std::string formulaOf(const glm::vec3 &fallOff);
