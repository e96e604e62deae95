#include "advice.h"
#include "lab/base/text.h"
#include "lab/image/difference.h"
#include "rows.h"

#include <algorithm>

namespace {

Trial posedAs(Trial trial, Pose pose) {
    trial.pose = pose;
    return trial;
}

// In the hardest pose that the pair's normals allow, which shows a light in the wrong space.
Measurement placement(Findings &found, const Light &light) {
    const bool normalsTurn = found.passed(Row::NormalMatrix) || found.isAbsent(Row::NormalMatrix);
    Measurement onDome = found.comparer.color(
        posedAs(found.diffuseTrial(Surface::Dome, light), normalsTurn ? Pose::Turned : found.pose));
    if (normalsTurn || !onDome.agrees) return onDome;
    return found.comparer.color(posedAs(found.diffuseTrial(Surface::Wall, light), Pose::Widened));
}

bool hasNormalMatrix(const Subject &subject) {
    const std::vector<Input> &inputs = subject.reading.inputs;
    return subject.pair.reads("gl_NormalMatrix") || subject.pair.reads("inverse") ||
           std::any_of(inputs.begin(), inputs.end(), [](const Input &input) {
               return input.is("normal-matrix") ||
                      roleText(input).find("inverse") != std::string::npos;
           });
}

// A light that cannot be brought near bends L too little for 255 levels to show, and yet would do
// so visibly on a larger or nearer model. So this compares triangles with points, before any
// rounding.
Slip slipAtVertices(Findings &found, Surface surface) {
    Trial trial = posedAs(found.diffuseTrial(surface, found.sun()), Pose::None);
    const Colors asPoints = found.subject.colors(trial);
    trial.interpolated = true;
    const Colors asTriangles = found.subject.colors(trial);
    const std::vector<SurfacePoint> &points = found.subject.renderer.points(surface);
    const Expectation right = found.equation.expect(trial);
    for (const Slip slip : {Slip::LightPerVertex, Slip::ShortLight}) {
        Expectation wrong = right;
        wrong.slip = slip;
        float foreseen = 0, unexplained = 0, whole = 0;
        for (size_t i = 0; i < points.size(); i += 7) {
            if (!points[i].inside) continue;
            const auto without = referenceColor(points[i], right),
                       with = referenceColor(points[i], wrong);
            if (!without || !with) continue;
            const glm::vec3 change = *with - *without, seen = asTriangles[i] - asPoints[i];
            whole += glm::length(*without);
            foreseen += glm::length(change);
            unexplained += glm::length(seen - change);
        }
        if (foreseen > 1e-4F * whole && unexplained < foreseen / 4) return slip;
    }
    return Slip::None;
}

// With a constant light, only the row for its kind is attempted.
void judgeFixedLight(Findings &found, Row row) {
    const Light &light = found.sunResponse().light;
    if ((light.position.w == 0) != (row == Row::Directional)) return found.markAbsent(row);
    if (!found.record(row, placement(found, found.sun()))) return;
    const glm::vec3 at = glm::round(glm::vec3(light.position) * 100.0F) / 100.0F;
    const std::string place = "(" + inShort(at.x) + ", " + inShort(at.y) + ", " + inShort(at.z) +
                              ") in " +
                              std::array{"world", "eye", "object"}.at(
                                  size_t(found.equation.fixedIn.value_or(Space::Eye))) +
                              " space";
    found.verdict[row].detail = "a constant, " + place;
    for (const Surface surface : {Surface::Wall, Surface::Hills})
        if (const Slip slip = slipAtVertices(found, surface); slip != Slip::None)
            found.failingLater[row] = {Mark::Fail, "", adviceOn(slip, found.subject)};
    if (found.subject.readsLightState)
        found.failingLater[row] = {Mark::Fail, "",
                                   "The light is fixed at " + place +
                                       ", whatever gl_LightSource[i].position is."};
}

// A pair attempts both kinds of light if it can tell them apart, or has an input for each.
bool knowsOneKind(Findings &found, Row row) {
    Subject &subject = found.subject;
    if (!subject.readsLightState && row == Row::Point && !subject.reading.has("light-position"))
        return true;
    const Reading &reading = subject.reading;
    const bool mayTellKind =
        subject.pair.vertCode().readsMember("w") || subject.pair.fragCode().readsMember("w") ||
        std::any_of(reading.inputs.begin(), reading.inputs.end(), [](const Input &input) {
            return input.is("to-light") || input.is("light-type") || input.is("from-light") ||
                   startsWith(roleText(input), "is-");
        });
    if (row == Row::Directional && found.sunW == 1 && !subject.readsLightState && !mayTellKind)
        return true;
    Trial direction =
        withColorsHeld(subject, found.diffuseTrial(Surface::Dome, directionalLight()));
    direction.pose = Pose::None;
    direction.interpolated = true;
    Trial point = direction;
    point.lighting.lights[0].position.w = 1;
    const Image a = subject.picture(direction).image, b = subject.picture(point).image;
    const Row handled = found.sunW == 0 ? Row::Directional : Row::Point;
    return row != handled && std::equal(a.pixels.begin(), a.pixels.end(), b.pixels.begin(),
                                        [](Pixel x, Pixel y) { return colorDistance(x, y) <= 1; });
}

// Returns whether the row still needs its trials.
bool takesGivenLight(Findings &found, Row row) {
    if (!found.mayJudge(row, Row::Diffuse)) return false;
    if (found.equation.fixedIn)
        judgeFixedLight(found, row);
    else if (knowsOneKind(found, row))
        found.markAbsent(row);
    return !found.equation.fixedIn && !found.isAbsent(row);
}

// A highlight that is raised to its power for each fragment, and is still wrong on large triangles,
// has a short normal or another vector from the vertices.
void blameHighlightsVectors(Findings &found, Trial trial, const Criteria &criteria,
                            const Measurement &onFacets) {
    const std::string note = "in the highlight, on large triangles";
    // The facets may put it out altogether, which hides the slip.
    trial.surface = Surface::Hills;
    if (found.blameIfSlipOf(Row::Renormalize, found.comparer.color(trial, criteria), note)) return;
    const Measurement onSlope = highlightOnSlope(found);
    if (onSlope.agrees) {
        found.record(Row::Renormalize, onFacets, note);
        return;
    }
    found.record(Row::Specular, onSlope.tooLittleShows ? onFacets : onSlope, note);
    found.verdict[Row::Renormalize] = {Mark::Skipped, "needs specular"};
}

} // namespace

void judgeTransform(Findings &found) {
    Trial trial = posedAs(found.diffuseTrial(Surface::Dome, found.sun()), Pose::Stretched);
    trial.interpolated = true;
    found.record(Row::Transform, found.comparer.shape(trial), "in depth");
}

void judgeLightColor(Findings &found) {
    if (!found.mayJudge(Row::LightColor, Row::Diffuse)) return;
    if (found.sunResponse().diffuse.find(&Dial::isLightColor) == nullptr)
        return found.markAbsent(Row::LightColor);
    Trial trial = found.diffuseTrial(Surface::Dome, found.sun());
    trial.lighting.lights[0].diffuse = {0.35, 0.9, 0.6};
    found.judge(Row::LightColor, trial);
}

void judgeNormalMatrix(Findings &found) {
    if (!found.mayJudge(Row::NormalMatrix, Row::Diffuse)) return;
    // With only a combined matrix, it lights the model in the model's own space.
    if (found.lightsInObjectSpace() && found.pose == Pose::Turned)
        return found.markAbsent(Row::NormalMatrix);
    const Trial trial = found.diffuseTrial(Surface::Dome, found.sun());
    Measurement seen = found.comparer.color(posedAs(trial, Pose::Stretched));
    // A normal that is neither transformed nor normalised gets through that, and looks just like a
    // light that turns with the model. Only a pair that has no normal matrix is surely the first.
    if (seen.agrees && found.pose != Pose::Turned && !hasNormalMatrix(found.subject))
        seen = found.comparer.color(posedAs(trial, Pose::Turned));
    // Where the light has to be near, the position matters too.
    const bool pointIsWrong =
        isNear(found.expectedLight(trial)) && found.blameIfSlipOf(Row::Point, seen, "");
    found.record(Row::NormalMatrix, pointIsWrong ? Measurement{true} : seen);
}

void recordInterpolation(Findings &found, Trial trial, const Criteria &criteria,
                         const std::string &note) {
    trial.interpolated = true;
    const Measurement exact = found.comparer.color(trial, criteria);
    trial.renormalize = false;
    const Measurement shortened = exact.agrees ? exact : found.comparer.color(trial, criteria);
    if (shortened.agrees) {
        found.record(Row::PerPixel, shortened, note);
        found.record(Row::Renormalize, exact, note);
        return;
    }
    for (const Row row : {Row::Point, Row::Specular})
        if (const std::optional<Expectation> drawn =
                found.blameIfSlipOf(row, exact, "on large triangles")) {
            found.record(Row::PerPixel, {true});
            found.record(Row::Renormalize, drawn->renormalize ? Measurement{true} : exact, note);
            return;
        }
    trial.renormalize = true;
    Trial onPoints = trial;
    onPoints.interpolated = false;
    // What shows without interpolation too is some other row's fault.
    if (!exact.disagrees() ||
        (criteria.onlyHighlight && found.comparer.color(onPoints, criteria).disagrees()))
        return;
    if (criteria.onlyHighlight && found.subject.shinesPerFragment())
        blameHighlightsVectors(found, trial, criteria, exact);
    else
        found.record(Row::PerPixel, exact, note);
}

void judgeInterpolation(Findings &found) {
    if (found.mayJudge(Row::PerPixel, Row::Diffuse))
        recordInterpolation(found, found.diffuseTrial(Surface::Facets, found.sun()), {}, "");
    found.mayJudge(Row::Renormalize, Row::PerPixel);
    found.comparer.tryTrianglesFirst = found.interpolatesWell();
}

void judgeDirectional(Findings &found) {
    if (!takesGivenLight(found, Row::Directional)) return;
    Light light = directionalLight({-1.2, 0.9, 1.4});
    light.position *= 2; // not of unit length
    found.record(Row::Directional, placement(found, light));
}

void judgePoint(Findings &found) {
    if (!takesGivenLight(found, Row::Point)) return;
    const Light light = pointLight();
    Measurement placed = placement(found, light);
    // The wrong position may leave it all dark. A gentler pose then shows which one it is.
    if (!placed.agrees && placed.explain(Row::Point).slip == Slip::None) {
        const Measurement moved =
            found.comparer.color(posedAs(found.diffuseTrial(Surface::Ball, light), Pose::Moved));
        if (moved.explain(Row::Point).slip != Slip::None) placed = moved;
    }
    found.takesNearLight = placed.agrees;
    if (placed.agrees) {
        found.record(Row::Point, placed);
        judgeOnLargeTriangles(found, Row::Point, pointLight(wallLight));
        return;
    }

    // At one distance throughout, a fall-off of the shader's own making is just a factor.
    const Trial unposed = posedAs(found.diffuseTrial(Surface::Dome, light), Pose::None);
    found.misplacesSurface = found.comparer.color(unposed).agrees;
    Criteria anyBrightness;
    anyBrightness.anyBrightness = true;
    const Pose hardest = found.passed(Row::NormalMatrix) ? Pose::Turned : found.pose;
    const Measurement onBowl = found.comparer.color(
        posedAs(found.diffuseTrial(Surface::Bowl, light), hardest), anyBrightness);
    if (found.record(Row::Point, onBowl.agrees && !found.misplacesSurface ? onBowl : placed))
        found.record(Row::Attenuation, placed, "with no attenuation set");
    // A position in the wrong space would spoil a local viewer's highlight as well.
    if (found.misplacesSurface) found.pose = Pose::None;
}

// A wall's normals are all alike, so this needs no renormalising.
void judgeOnLargeTriangles(Findings &found, Row row, const Light &light) {
    Trial trial = found.diffuseTrial(Surface::Wall, light);
    trial.interpolated = true;
    if (found.passed(Row::PerPixel) && found.passed(Row::Point))
        found.judge(row, trial, {}, "on large triangles");
}
