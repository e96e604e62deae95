#pragma once

#include "parameter.h"

const std::vector<Parameter> &parameters();
const Parameter &parameter(std::string_view flag);

// choices.cpp

bool setsFlag(const Choices &choices, const std::string &flag);
void dropFlag(Choices &choices, const std::string &flag);

void applyChoices(const Choices &choices, Settings &settings);

// The preset of the chosen lesson, with the other choices on top, whatever their order.
Settings settingsFrom(const Choices &choices);

// The shortest command that gives these settings, quoted for a POSIX shell.
std::string commandFor(const Settings &settings);
// What would make these settings: those that differ from their lesson's, and these flags in any
// case.
Choices choicesOf(const Settings &settings, const std::set<std::string> &always);
