#pragma once

#include "panes.h"

// A pane with no --label gets one that says what the panes' own options set it apart by.
void addLabels(std::vector<Pane> &panes, const std::vector<Choices> &ownOptions);
