#include "rows.h"

namespace {

Trial posedAs(Trial trial, Pose pose) {
    trial.pose = pose;
    return trial;
}

// In the hardest pose that the pair's normals allow, which shows a light in the wrong space.
Measurement placement(Findings &found, const Light &light) {
    const bool normalsTurn = found.passed(Row::NormalMatrix);
    Measurement onDome = found.comparer.color(
        posedAs(found.diffuseTrial(Surface::Dome, light), normalsTurn ? Pose::Turned : found.pose));
    if (normalsTurn || !onDome.agrees) return onDome;
    return found.comparer.color(posedAs(found.diffuseTrial(Surface::Wall, light), Pose::Widened));
}

} // namespace

void judgeTransform(Findings &found) {
    Trial trial = posedAs(found.diffuseTrial(Surface::Dome, found.sun()), Pose::Stretched);
    trial.interpolated = true;
    found.record(Row::Transform, found.comparer.shape(trial), "in depth");
}

// With no modelview matrix, a fine mesh and a white light of either kind, nothing else can go
// wrong.
void judgeDiffuse(Findings &found) {
    const auto measure = [&] {
        return found.comparer.color(found.diffuseTrial(Surface::Dome, found.sun()));
    };
    Measurement best = measure();
    if (!best.agrees) {
        found.sunW = 1;
        if (Measurement asPoint = measure(); asPoint.shareOff < best.shareOff || asPoint.agrees)
            best = asPoint;
        else
            found.sunW = 0;
    }
    if (!found.record(Row::Diffuse, best)) return;

    for (const Pose pose : {Pose::Turned, Pose::Moved}) {
        found.pose = pose;
        if (measure().agrees) return;
    }
    found.pose = Pose::None;
}

void judgeLightColor(Findings &found) {
    if (!found.mayJudge(Row::LightColor, Row::Diffuse)) return;
    Trial trial = found.diffuseTrial(Surface::Dome, found.sun());
    trial.lighting.lights[0].diffuse = {0.35, 0.9, 0.6};
    found.judge(Row::LightColor, trial);
}

void judgeNormalMatrix(Findings &found) {
    if (!found.mayJudge(Row::NormalMatrix, Row::Diffuse)) return;
    found.judge(Row::NormalMatrix,
                posedAs(found.diffuseTrial(Surface::Dome, found.sun()), Pose::Stretched));
}

void recordInterpolation(Findings &found, Trial trial, const Criteria &criteria,
                         const std::string &note) {
    trial.interpolated = true;
    const Measurement exact = found.comparer.color(trial, criteria);
    trial.renormalize = false;
    const Measurement shortened = exact.agrees ? exact : found.comparer.color(trial, criteria);
    if (found.record(Row::PerPixel, shortened.agrees ? shortened : exact, note))
        found.record(Row::Renormalize, exact, note);
}

void judgeInterpolation(Findings &found) {
    if (found.mayJudge(Row::PerPixel, Row::Diffuse))
        recordInterpolation(found, found.diffuseTrial(Surface::Facets, found.sun()), {}, "");
    found.mayJudge(Row::Renormalize, Row::PerPixel);
    found.comparer.tryTrianglesFirst = found.interpolatesWell();
}

void judgeDirectional(Findings &found) {
    if (!found.mayJudge(Row::Directional, Row::Diffuse)) return;
    Light light = found.sun({-1.2, 0.9, 1.4});
    light.position = {-1.2, 0.9, 1.4, 0}; // not of unit length
    found.record(Row::Directional, placement(found, light));
}

void judgePoint(Findings &found) {
    if (!found.mayJudge(Row::Point, Row::Diffuse)) return;
    const Light light = Findings::pointLight();
    const Measurement placed = placement(found, light);
    found.takesNearLight = placed.agrees;
    if (placed.agrees) {
        found.record(Row::Point, placed);
        judgeOnLargeTriangles(found, Row::Point, Findings::pointLight(wallLight));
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
