#include "rows.h"

namespace {

bool mayJudgeNearLight(Findings &found, Row row) {
    if (found.takesNearLight) return true;
    if (!found.failed(row))
        found.mayJudge(row, found.passed(Row::Point) ? Row::Attenuation : Row::Point);
    return false;
}

void judgeOnWall(Findings &found, Row row, const Light &light) {
    if (found.judge(row, found.fullTrial(Surface::Wall, light)))
        judgeOnLargeTriangles(found, row, light);
}

// Lights that differ in every way that the shader has passed, so that a wrong index shows.
Trial threeLights(const Findings &found) {
    Trial trial = found.fullTrial(Surface::Dome, found.sun({0.5, 0.2, 1}));
    Lighting &lighting = trial.lighting;
    const bool near = found.takesNearLight;
    const Light first = lighting.lights[0];
    trial.litSideOnly = true;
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
        light.specular = first.specular * tint;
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
    Light &other = trial.lighting.lights.at(index) = found.sun({-0.5, 0.4, 1});
    other.diffuse = glm::vec3(1);
    trial.litSideOnly = true;
    return trial;
}

} // namespace

void judgeAttenuation(Findings &found) {
    if (!mayJudgeNearLight(found, Row::Attenuation)) return;
    Light light = Findings::pointLight(wallLight), direction = found.sun();
    light.attenuation = direction.attenuation = {0.25, 0.12, 0.06}; // brighter than 1 up close
    judgeOnWall(found, Row::Attenuation, light);
    Light distant = Findings::pointLight({45, 15, 25});
    distant.attenuation = {0.2, 0.008, 0.0002};
    found.judge(Row::Attenuation, found.diffuseTrial(Surface::Wall, distant), {},
                "for a distant light");
    if (found.passed(Row::Directional) && found.sunW == 0)
        found.judge(Row::Attenuation, found.diffuseTrial(Surface::Dome, direction), {},
                    "for a directional light, which must not fade");
}

void judgeSpot(Findings &found) {
    if (!mayJudgeNearLight(found, Row::Spot)) return;
    Light light = Findings::pointLight(wallLight);
    light.spotDirection = {-0.6, -0.2, -1.6}; // not of unit length
    light.spotCutoff = 30;
    light.spotExponent = 5;
    judgeOnWall(found, Row::Spot, light);

    light.spotDirection = {1, 0, 0};
    light.spotCutoff = 180;
    found.judge(Row::Spot, found.diffuseTrial(Surface::Wall, light), {}, "with a cutoff of 180");
}

// Three lights must be right. Each later one may be right or ignored, but not wrong.
void judgeLights(Findings &found) {
    if (!found.mayJudge(Row::Lights, Row::Diffuse)) return;
    if (!found.judge(Row::Lights, threeLights(found), {}, "with three lights")) return;

    found.lights = {0, 1, 2};
    for (int index = 3; index < 8; ++index) {
        Trial trial = withLight(found, index), ignoring = trial;
        ignoring.ignoredLight = index;
        if (found.comparer.color(ignoring).agrees) continue;
        if (!found.judge(Row::Lights, trial, {}, "with light " + std::to_string(index))) return;
        found.lights.push_back(index);
    }
    found.verdict[Row::Lights].detail =
        "adds up " + std::to_string(found.lights.size()) + " of the 8 lights";
}
