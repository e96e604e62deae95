#pragma once

#include "actions.h"

using Command = std::function<void(WindowState &)>;

// Builds the right-click menu from the actions and the parameters. GLUT passes `chosen` an index
// into the list that this returns.
std::vector<Command> attachMenu(void (*chosen)(int), const std::string &ownModel);
