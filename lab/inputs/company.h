#pragma once

#include "reading.h"
#include "uses.h"

// Settles what no name says by itself, from the other inputs that the pair has or lacks.
void readFromCompany(const Pair &pair, const Uses &uses, Reading &reading);

Space usualSpace(const Pair &pair, const Reading &reading);
