#include "rows.h"

#include <optional>

namespace {

Criteria onLitSide(const Light &light) {
    Criteria criteria;
    criteria.where = [light](const SurfacePoint &point) { return point.facing(light) > 0.01F; };
    return criteria;
}

Criteria expectingDarkness(int allowances) {
    return {Criteria().where, allowances, true};
}

const char *nameOf(Highlight highlight) {
    const char *const names[] = {"Blinn, viewer at infinity", "Blinn, local viewer",
                                 "Phong reflection, viewer at infinity",
                                 "Phong reflection, local viewer"};
    return names[int(highlight)];
}

Trial highlightTrial(const Findings &found, Surface surface, const Light &light, float shininess) {
    Trial trial = found.unlitTrial(surface, light);
    found.addHighlight(trial, shininess);
    return trial;
}

// Tries each kind of highlight, and leaves the nearest in `kind`.
Measurement findHighlight(Findings &found, const Light &light, Highlight &kind) {
    std::optional<Measurement> best;
    Trial trial = highlightTrial(found, Surface::Dome, light, 14);
    Criteria criteria = onLitSide(light);
    // Stray light is rare and slow to measure, so first try them all without it.
    for (const int allowances : {NoStrayLight, WithBlackLights})
        for (const Highlight candidate :
             {Highlight::Blinn, Highlight::BlinnLocal, Highlight::PhongLocal, Highlight::Phong}) {
            criteria.allowances = allowances;
            trial.sunHighlight = trial.nearHighlight = candidate;
            Measurement measurement = found.comparer.color(trial, criteria);
            if (best && !measurement.agrees && measurement.shareOff >= best->shareOff) continue;
            kind = candidate;
            if (measurement.agrees) return measurement;
            best = measurement;
        }
    return *best;
}

} // namespace

void judgeAmbientTerms(Findings &found) {
    // The diffuse colour differs, so using it by mistake shows. glColor may stand for the ambient.
    Trial base = found.unlitTrial(Surface::Dome, found.sun());
    base.lighting.color = base.lighting.material.ambient = {0.5, 0.3, 0.4};
    base.lighting.material.diffuse = {0.15, 0.45, 0.2};
    // If a black light still shines, the dark side may hold a fault of the diffuse term's.
    Criteria criteria = found.passed(Row::LightColor) ? Criteria() : onLitSide(found.sun());
    criteria.allowances = WithBlackLights;

    Trial ambient = base, scene = base, glowing = base;
    ambient.lighting.lights[0].ambient = {0.4, 0.8, 0.6};
    scene.lighting.sceneAmbient = {0.6, 0.5, 0.8};
    glowing.lighting.material.emission = {0.15, 0.3, 0.22};
    found.judge(Row::Ambient, ambient, criteria);
    found.judge(Row::SceneAmbient, scene, criteria);
    found.judge(Row::Emission, glowing, criteria);

    // Other rows overlook a constant glow, so it is counted here, under a light that only grazes.
    Trial dark = found.diffuseTrial(Surface::Wall, found.sun({1, 0, 0}));
    if (!found.passed(Row::Diffuse)) dark.lighting.lights[0].diffuse = glm::vec3(0);
    if (found.passed(Row::SceneAmbient)) dark.lighting.material.ambient = dark.lighting.color;
    found.judge(Row::Ambient, dark, expectingDarkness(NoStrayLight),
                "from light that has no source");
}

void judgeSpecular(Findings &found) {
    Measurement underSun = findHighlight(found, found.sun(), found.sunHighlight);
    if (!underSun.agrees && !found.passed(Row::Diffuse)) { // then the kind of light is only a guess
        found.sunW = 1 - found.sunW;
        underSun = findHighlight(found, found.sun(), found.sunHighlight);
    }
    if (!found.record(Row::Specular, underSun)) return;

    // A second exponent, and on top of the diffuse term.
    const Light other = found.sun({-0.5, 0.3, 0.8});
    Trial summed = found.passed(Row::Diffuse) ? found.diffuseTrial(Surface::Dome, other)
                                              : found.unlitTrial(Surface::Dome, other);
    found.addHighlight(summed, 5);
    Criteria litSide = onLitSide(other);
    litSide.allowances = WithBlackLights | WithLightsBehind;
    found.judge(Row::Specular, summed, litSide, "at another shininess, with diffuse light");
    if (found.takesNearLight)
        found.record(Row::Specular,
                     findHighlight(found, Findings::pointLight(), found.nearHighlight),
                     "under a point light");
    // Other rows overlook a highlight on a matt material, so it is counted here.
    Trial matt = found.unlitTrial(Surface::Dome, found.sun());
    matt.lighting.lights[0].diffuse = matt.lighting.lights[0].specular = glm::vec3(1);
    if (found.passed(Row::Diffuse))
        found.judge(Row::Specular, matt, expectingDarkness(WithLightsBehind),
                    "where there should be no highlight");
    if (!found.passed(Row::Specular)) return;

    std::string &detail = found.verdict[Row::Specular].detail = nameOf(found.sunHighlight);
    if (found.takesNearLight && found.nearHighlight != found.sunHighlight)
        detail += std::string("; for a point light, ") + nameOf(found.nearHighlight);
    if (found.interpolatesWell())
        recordInterpolation(found, highlightTrial(found, Surface::Facets, other, 5), litSide,
                            "in the highlight");
}

void judgeUnlitSide(Findings &found) {
    if (!found.mayJudge(Row::UnlitSide, Row::Diffuse)) return;
    // From beyond the edge, with a broad highlight, which then spills round to the dark side.
    const Light light = found.sun({0.85, 0.3, -0.45});
    Trial trial = found.fullTrial(Surface::Dome, light);
    found.addHighlight(trial, 2);
    // A missing clamp shows only where there is some other light to take away from.
    if (found.passed(Row::SceneAmbient)) {
        trial.lighting.material.ambient = trial.lighting.color;
        trial.lighting.sceneAmbient = glm::vec3(0.5);
    }
    const auto dark = [&](const SurfacePoint &point) { return point.facing(light) < -0.01F; };
    // A pair that ignores the light's colours would leak just the same with black lights.
    const bool obeysBlack = found.passed(Row::LightColor) && found.passed(Row::Specular);
    const Measurement measurement = found.comparer.color(
        trial, {dark, (obeysBlack ? WithBlackLights : 0) | WithLightsBehind, true});
    // Darkness proves nothing about a shader that has no highlight to leak.
    if (!measurement.agrees || found.mayJudge(Row::UnlitSide, Row::Specular))
        found.record(Row::UnlitSide, measurement);
}

void judgeAlpha(Findings &found) {
    Trial trial = found.fullTrial(Surface::Dome, found.sun());
    trial.lighting.material.alpha = 0.6F;
    found.record(Row::Alpha, found.comparer.alpha(trial), "in alpha");
}
