#pragma once

#include "trial_renderer.h"

#include <functional>

// How one of a shader's pictures compares with the reference.
struct Measurement {
    bool agrees = false;
    double shareOff = 0; // of the judged pixels, those beyond the tolerance
    double shareNan = 0;
    bool tooLittleShows = false;
    int worst = 0;          // of 255
    Image expected, actual; // black where not judged

    std::string sizeOfError() const;
};

// Light that a shader adds of its own accord, such as a constant ambient term, is one row's fault
// and must not fail the others. These are the ways to measure such stray light and allow for it.
enum Allowance {
    NoStrayLight = 0,
    WithBlackLights = 1,   // what it draws when the lights are black
    WithLightsBehind = 2,  // what it draws when they are behind the surface
    WithBlackMaterial = 4, // the same, plus any highlight that it draws on a black material
    AnyStrayLight = 7,
};

struct Criteria {
    std::function<bool(const SurfacePoint &)> where = [](const SurfacePoint &) { return true; };
    int allowances = AnyStrayLight;
    // The reference may be black, and less than the stray light is wrong.
    bool expectsDarkness = false;
    bool anyBrightness = false; // the shader may be dimmer, by one factor throughout
};

// Holds one shader up to the references.
class Comparer {
  public:
    Comparer(TrialRenderer &renderer, const PairProgram &shader)
        : renderer_(renderer), shader_(shader) {}

    Measurement color(const Trial &trial, const Criteria &criteria = {});
    Measurement alpha(const Trial &trial);
    Measurement shape(const Trial &trial);
    TrialPicture picture(const Trial &trial) { return renderer_.draw(shader_, trial); }

    bool nanIsBlamed = false;       // on one row, so that the others look only at the other pixels
    bool tryTrianglesFirst = false; // they are far quicker to draw than a vertex for each pixel

  private:
    Measurement colorAsDrawn(const Trial &trial, const Criteria &criteria);
    Image strayLight(const Trial &trial, Allowance allowance);

    TrialRenderer &renderer_;
    PairProgram shader_;
};

// A light that reaches no face of any surface. It is a point if `w` is 1.
Light lightBehind(float w);
