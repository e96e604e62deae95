#pragma once

#include "tests/support/process.h"

#include <random>

// One right Blinn-Phong shader, in any of the styles that people write in.
struct StyledPair {
    enum Dialect { Legacy120, Desktop130, Core330, Blocks410, WebGl1, Es100, Es300, DialectCount };
    enum Colors { Strengths, LightAndMaterial, Products, MaterialOnly, ColorsCount };

    Dialect dialect = Core330;
    Colors colors = Strengths;
    bool inEyeSpace = false, wantsDirection = false, directionPointsAway = false;
    unsigned namesSeed = 0; // 0 gives the commonest name of everything
    std::vector<std::pair<std::string, std::string>>
        edits{}; // to both files, before the names go in

    static StyledPair random(std::mt19937 &random);

    // Writes own.vert and own.frag, and returns the --shader option for them.
    std::string writeIn(const Folder &folder) const;
};
