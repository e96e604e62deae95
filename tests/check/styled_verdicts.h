#pragma once

#include "shaders.h"
#include "tests/lab/styled_pair.h"

using Edits = std::vector<std::pair<std::string, std::string>>;

// A change to a right pair, the rows that it must fail, and words that its verdict must hold.
struct Case {
    Edits edits;
    std::string fails;
    Words says{};
};

// The marks of each, and then each one's part of the text.
std::pair<std::vector<Marks>, Words> checked(const std::vector<StyledPair> &pairs);
void expectVerdicts(const StyledPair &style, const std::vector<Case> &cases);

inline const std::string worldNormal = "normalize($NORMALS * $NORMAL)";
