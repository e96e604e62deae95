#pragma once

#include "equation.h"

#include <functional>

// How one of a shader's pictures compares with the reference.
struct Measurement {
    bool agrees = false;
    double shareOff = 0; // of the judged pixels, those beyond the tolerance
    double shareNan = 0, shareTooBright = 0;
    bool tooLittleShows = false;
    int worst = 0;              // of 255
    Image expected{}, actual{}; // black where not judged

    // Looks among a row's slips for one that would make just this picture.
    std::function<Expectation(Row)> explain = [](Row) { return Expectation(); };

    bool disagrees() const { return !agrees && !tooLittleShows; }
    std::string sizeOfError() const;
};

// Light that a shader adds of its own accord, such as a constant ambient term, is one row's
// business and must not fail the others. These are the ways to measure it and allow for it.
enum Allowance {
    NoStrayLight = 0,
    WithBlackLights = 1, // what it draws when the lights are black
    WithoutNormals = 2,  // what it draws with no normals, and no ambient light given
    OwnAmbient = 4,      // the same with that light, for a pair whose ambient term is its own
    AnyStrayLight = 7,
};

struct Criteria {
    std::function<bool(const SurfacePoint &)> where = [](const SurfacePoint &) { return true; };
    int allowances = AnyStrayLight;
    // The reference may be black, and less than the stray light is wrong.
    bool expectsDarkness = false;
    bool anyBrightness = false; // the shader may be dimmer, by one factor throughout
    bool onlyHighlight = false; // whatever else the shader draws is allowed for
};

// Holds one shader up to the references.
class Comparer {
  public:
    Comparer(Subject &subject, Equation &equation) : subject_(subject), equation_(equation) {}

    Measurement color(const Trial &trial, const Criteria &criteria = {});
    Measurement against(Expectation expected, const Trial &trial, const Criteria &criteria);
    Measurement alpha(const Trial &trial, float expected);
    Measurement gamma(const Trial &trial); // what the pair's own does to its picture
    Measurement shape(const Trial &trial);

    bool nanIsBlamed = false;       // on one row, so that the others look only at the other pixels
    bool tryTrianglesFirst = false; // they are far quicker to draw than a vertex for each pixel

  private:
    Image strayLight(Trial trial, Allowance allowance);

    Subject &subject_;
    Equation &equation_;
};
