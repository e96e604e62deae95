#include "rows.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace {

constexpr glm::vec3 wallLight{0.7, 0.5, -5.6};

// Where every light shines, away from the rim of any cone: there the reference itself blurs.
Criteria clearOfEdges(const Lighting &lighting) {
    Criteria criteria;
    criteria.where = [lighting](const Site &site) {
        return std::all_of(lighting.lights.begin(), lighting.lights.begin() + lighting.enabled,
                           [&](const Light &light) {
                               if (site.facing(light) < terminatorMargin) return false;
                               if (light.spotCutoff == 180) return true;
                               const float cosine = glm::dot(-site.toLight(light),
                                                             glm::normalize(light.spotDirection));
                               return std::abs(glm::degrees(std::acos(std::min(cosine, 1.0F))) -
                                               light.spotCutoff) > 2.5F;
                           });
    };
    return criteria;
}

bool mayJudgeNearLight(Findings &found, Row row) {
    if (found.takesNearLight) return true;
    if (!found.failed(row))
        found.mayJudge(row, found.passed(Row::Point) ? Row::Attenuation : Row::Point);
    return false;
}

// With all the terms, and then on large triangles, where per-vertex shortcuts show.
void recordOnWalls(Gauge &gauge, Findings &found, Row row, const Light &light) {
    const Trial fine = found.fullTrial(Surface::Wall, light),
                coarse = found.diffuseTrial(Surface::CoarseWall, light);
    const Criteria criteria = clearOfEdges(fine.lighting);
    if (found.record(row, gauge.color(fine, criteria)) && found.interpolatesWell() &&
        found.passed(Row::Point))
        found.record(row, gauge.color(coarse, criteria), "on large triangles");
}

// Lights that differ in every way that the shader has passed, so that a wrong index shows.
Trial threeLights(const Findings &found) {
    Trial trial = found.fullTrial(Surface::Dome, found.sun({0.5, 0.2, 1}));
    Lighting &lighting = trial.lighting;
    const bool near = found.takesNearLight &&
                      (!found.passed(Row::Specular) || found.nearHighlight == found.sunHighlight);
    const Light first = lighting.lights[0];
    lighting.enabled = 3;
    lighting.lights[1] = found.sun({-0.5, 0.4, 1});
    lighting.lights[2] = near ? Findings::pointLight({-0.3, -1.2, -3}) : found.sun({0, -0.6, 1});
    // On the dome, a wrong ambient term cannot be allowed for once a cone or distance scales it.
    const bool scaled = near && found.passed(Row::Ambient);
    if (scaled && found.passed(Row::Attenuation)) lighting.lights[2].attenuation = {0.8, 0.1, 0.02};
    if (scaled && found.passed(Row::Spot)) lighting.lights[2].spotCutoff = 18;
    for (int i = 0; i < 3; ++i) {
        glm::vec3 tint(0.25);
        tint[i] = 0.8F;
        Light &light = lighting.lights.at(i);
        light.ambient = first.ambient * tint;
        light.diffuse = first.diffuse * (found.failed(Row::LightColor) ? glm::vec3(1) : tint);
        light.specular = first.specular * (found.failed(Row::LightColor) ? glm::vec3(1) : tint);
    }
    if (found.failed(Row::LightColor)) {
        for (glm::vec3 *color : {&lighting.color, &lighting.material.diffuse,
                                 &lighting.material.ambient, &lighting.material.specular})
            *color *= 0.5F;
    }
    return trial;
}

// Light 0, and one more.
Trial withLight(const Findings &found, int index) {
    Trial trial = found.diffuseTrial(Surface::Dome, found.sun({0.5, 0.2, 1}));
    trial.lighting.color = trial.lighting.material.diffuse *= 0.5F;
    trial.lighting.lights[1] = found.sun({-0.5, 0.4, 1});
    trial.lighting.lights[1].diffuse = glm::vec3(1);
    trial.lighting.enabled = 2;
    trial.secondLightAt = index;
    return trial;
}

} // namespace

void judgeAttenuation(Gauge &gauge, Findings &found) {
    if (!mayJudgeNearLight(found, Row::Attenuation)) return;
    Light light = Findings::pointLight(wallLight), direction = found.sun();
    light.attenuation = direction.attenuation = {0.6, 0.15, 0.07};
    recordOnWalls(gauge, found, Row::Attenuation, light);
    if (found.passed(Row::Directional) && found.sunW == 0)
        found.record(Row::Attenuation, gauge.color(found.diffuseTrial(Surface::Dome, direction)),
                     "for a directional light, which must not fade");
}

void judgeSpot(Gauge &gauge, Findings &found) {
    if (!mayJudgeNearLight(found, Row::Spot)) return;
    Light light = Findings::pointLight(wallLight);
    light.spotDirection = {-0.6, -0.2, -1.6}; // not of unit length
    light.spotCutoff = 30;
    light.spotExponent = 5;
    recordOnWalls(gauge, found, Row::Spot, light);

    light.spotDirection = {1, 0, 0};
    light.spotCutoff = 180;
    found.record(Row::Spot, gauge.color(found.diffuseTrial(Surface::Wall, light)),
                 "with a cutoff of 180");
}

// Three lights must be right. Each later one may be right or ignored, but not wrong.
void judgeLights(Gauge &gauge, Findings &found) {
    if (!found.mayJudge(Row::Lights, Row::Diffuse)) return;
    const Trial three = threeLights(found);
    if (!found.record(Row::Lights, gauge.color(three, clearOfEdges(three.lighting)),
                      "with three lights"))
        return;

    int handled = 3;
    for (int index = 3; index < 8; ++index) {
        Trial trial = withLight(found, index);
        const Criteria criteria = clearOfEdges(trial.lighting);
        const Measurement summed = gauge.color(trial, criteria);
        handled += summed.agrees ? 1 : 0;
        trial.lighting.enabled = 1; // for fixed function only: a shader cannot tell
        if (!summed.agrees && !gauge.color(trial, criteria).agrees) {
            found.record(Row::Lights, summed, "with light " + std::to_string(index));
            return;
        }
    }
    found.verdict[Row::Lights].detail = "adds up " + std::to_string(handled) + " of the 8 lights";
}
