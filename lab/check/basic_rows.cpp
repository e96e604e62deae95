#include "rows.h"

namespace {

Trial posed(Trial trial, Pose pose) {
    trial.pose = pose;
    return trial;
}

// A right normal matrix deserves the pose that shows a light being put in the wrong space.
Trial placementTrial(const Findings &found, Surface surface, const Light &light) {
    return posed(found.diffuseTrial(surface, light),
                 found.passed(Row::NormalMatrix) ? Pose::Turned : found.pose);
}

} // namespace

void judgeTransform(Gauge &gauge, Findings &found) {
    found.record(
        Row::Transform,
        gauge.shape(posed(found.diffuseTrial(Surface::Dome, found.sun()), Pose::Stretched)),
        "in depth");
}

// With no modelview matrix, a fine mesh and a white light of either kind, nothing else can go
// wrong.
void judgeDiffuse(Gauge &gauge, Findings &found) {
    const auto measure = [&] {
        return gauge.color(found.diffuseTrial(Surface::Dome, found.sun()));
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

void judgeLightColor(Gauge &gauge, Findings &found) {
    if (!found.mayJudge(Row::LightColor, Row::Diffuse)) return;
    Trial trial = found.diffuseTrial(Surface::Dome, found.sun());
    trial.lighting.lights[0].diffuse = {0.35, 0.9, 0.6};
    found.record(Row::LightColor, gauge.color(trial));
}

void judgeNormalMatrix(Gauge &gauge, Findings &found) {
    if (!found.mayJudge(Row::NormalMatrix, Row::Diffuse)) return;
    found.record(
        Row::NormalMatrix,
        gauge.color(posed(found.diffuseTrial(Surface::Dome, found.sun()), Pose::Stretched)));
}

void recordInterpolation(Gauge &gauge, Findings &found, Trial trial, const Criteria &criteria,
                         const std::string &note) {
    const Measurement exact = gauge.color(trial, criteria);
    // Without GL_NORMALIZE, the reference is per-pixel lighting that does not renormalise.
    trial.renormalize = false;
    const Measurement shortened = exact.agrees ? exact : gauge.color(trial, criteria);
    if (found.record(Row::PerPixel, shortened.agrees ? shortened : exact, note))
        found.record(Row::Renormalize, exact, note);
}

void judgeInterpolation(Gauge &gauge, Findings &found) {
    if (found.mayJudge(Row::PerPixel, Row::Diffuse))
        recordInterpolation(gauge, found, found.diffuseTrial(Surface::Facets, found.sun()), {}, "");
    found.mayJudge(Row::Renormalize, Row::PerPixel);
}

void judgeDirectional(Gauge &gauge, Findings &found) {
    if (!found.mayJudge(Row::Directional, Row::Diffuse)) return;
    Light light = found.sun({-1.2, 0.9, 1.4});
    light.position = {-1.2, 0.9, 1.4, 0}; // not of unit length
    found.record(Row::Directional, gauge.color(placementTrial(found, Surface::Dome, light)));
}

void judgePoint(Gauge &gauge, Findings &found) {
    if (!found.mayJudge(Row::Point, Row::Diffuse)) return;
    const Trial trial = placementTrial(found, Surface::Dome, Findings::pointLight());
    const Measurement onDome = gauge.color(trial);
    found.takesNearLight = onDome.agrees;
    if (onDome.agrees) {
        found.record(Row::Point, onDome);
        if (found.interpolatesWell())
            found.record(
                Row::Point,
                gauge.color(placementTrial(found, Surface::CoarseWall, Findings::pointLight())),
                "on large triangles");
        return;
    }

    // At one distance throughout, a fall-off of the shader's own making is just a factor.
    Criteria anyBrightness;
    anyBrightness.anyBrightness = true;
    const Measurement onBowl =
        gauge.color(placementTrial(found, Surface::Bowl, Findings::pointLight()), anyBrightness);
    if (found.record(Row::Point, onBowl.agrees ? onBowl : onDome))
        found.record(Row::Attenuation, onDome, "with no attenuation set");
    // A position in the wrong space would spoil a local viewer's highlight as well.
    else if (gauge.color(posed(trial, Pose::None)).agrees)
        found.pose = Pose::None;
}
