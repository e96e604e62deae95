#pragma once

#include "recipe.h"

// What a pair makes of one light, as measured with no matrix in play.
struct Response {
    enum Finding { Missing, Right, Wrong };

    LitLight light; // where it is, its fall-off and its kind of highlight
    Finding diffuseIs = Missing, highlightIs = Missing;
    Slip diffuseSlip = Slip::None, highlightSlip = Slip::None; // where a wrong one has a name
    Recipe diffuse, specular;

    enum Exponent { Given, Constant, Derived } exponent = Given;
    // What the light's own three coefficients add to the fall-off.
    glm::mat3 givenFallOff{1};
    glm::vec3 ownFallOff{0};
};

// Light `index` of the trial is the one to measure, and the others must be black. If the pair has a
// light of its own in its place, this finds where that is.
Response measureResponse(Subject &subject, const Trial &trial, int index, bool isFixed);

// Whether its diffuse term is right where the whole surface is equally far from the light.
bool isLambertAtOneDistance(Subject &subject);

// The light that a pair gives to a surface with no normal, at the middle pixel.
glm::vec3 ambientIn(Subject &subject, Trial trial);
Recipe measureAmbient(Subject &subject, const Trial &trial);
