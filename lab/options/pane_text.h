#pragma once

#include "lab/scene/settings.h"

// The value of --pane: options as on a command line. A label's words need no quotes.

constexpr size_t mostPanes = 24;

Choices paneChoicesIn(const std::string &text); // throws, naming what is wrong
std::string textOf(const Choices &pane);
