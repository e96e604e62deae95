#pragma once

#include "reading.h"

// The roles that a matrix's name allows, as in namingRules.
std::string rolesForMatrix(const Variable &variable, const Meaning &meaning);
