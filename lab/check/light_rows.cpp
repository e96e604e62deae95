#include "advice.h"
#include "lab/inputs/roles.h"
#include "random_scene.h"
#include "rows.h"

#include <algorithm>

namespace {

bool mayJudgeNearLight(Findings &found, Row row) {
    if (found.takesNearLight) return true;
    if (!found.failed(row) && !found.isAbsent(row))
        found.mayJudge(row, found.passed(Row::Point) ? Row::Attenuation : Row::Point);
    return false;
}

void judgeOnWall(Findings &found, Row row, const Light &light) {
    if (found.judge(row, found.fullTrial(Surface::Wall, light)))
        judgeOnLargeTriangles(found, row, light);
}

bool failsToFadeAlike(Findings &found) {
    const LitLight &light = found.equation.responseTo(measuringTrial(pointLight())).light;
    if (!light.highlightFallOff) return false;
    const auto howItFades = [](const glm::vec3 &fallOff) {
        return fallOff == Light().attenuation ? "does not fade" : "fades as " + formulaOf(fallOff);
    };
    found.failingLater[Row::Attenuation] = {
        Mark::Fail, "",
        "The diffuse term " + howItFades(light.attenuation) + ", but the highlight " +
            howItFades(*light.highlightFallOff) + ". Distance dims both alike."};
    return true;
}

// Lights that differ in every way that the shader has passed, so that a wrong index shows.
Trial threeLights(const Findings &found) {
    Trial trial = found.fullTrial(Surface::Dome, found.sun({0.5, 0.2, 1}));
    Lighting &lighting = trial.lighting;
    const bool near = found.takesNearLight;
    const Light first = lighting.lights[0];
    trial.litSideOnly = true;
    lighting.lights[1] = found.sun({-0.5, 0.4, 1});
    lighting.lights[2] = near ? pointLight({-0.3, -1.2, -3}) : found.sun({0, -0.6, 1});
    // On the dome, a wrong ambient term cannot be allowed for once a cone or distance scales it.
    const bool scaled = near && found.passed(Row::Ambient);
    if (scaled && found.passed(Row::Attenuation)) lighting.lights[2].attenuation = {0.8, 0.1, 0.02};
    if (scaled && found.passed(Row::Spot)) lighting.lights[2].spotCutoff = 18;
    for (int i = 0; i < 3; ++i) {
        glm::vec3 tint(0.25);
        tint[i] = 0.8F;
        Light &light = lighting.lights.at(i);
        light.ambient = first.ambient * tint;
        light.diffuse = first.diffuse * (!found.passed(Row::LightColor) ? glm::vec3(1) : tint);
        light.specular = first.specular * tint;
    }
    if (!found.passed(Row::LightColor)) {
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

// A kind for each of the pair's own lights, as far as it has got that kind right. The elements of a
// long array are alike, so three will do.
std::vector<LightKind> kindsForSlots(const Findings &found) {
    const Reading &reading = found.subject.reading;
    std::vector<LightKind> kinds;
    std::map<std::string, int> taken;
    for (int slot = 0; slot < int(reading.slots.size()) && kinds.size() < 6; ++slot) {
        const auto has = [&](const std::function<bool(const Input &)> &test) {
            return std::any_of(
                reading.inputs.begin(), reading.inputs.end(),
                [&](const Input &input) { return input.slot == slot && test(input); });
        };
        const Slot &each = reading.slots[slot];
        LightKind kind = each.kind;
        if (kind == LightKind::Any && !has([](const Input &i) { return i.is("light-position"); }))
            kind = LightKind::Directional;
        else if (kind == LightKind::Any && has(&Input::isCone) && found.passed(Row::Spot))
            kind = LightKind::Spot;
        else if (kind == LightKind::Any)
            kind = found.takesNearLight ? LightKind::Point : LightKind::Directional;
        const bool works = std::array{found.passed(Row::Directional), found.takesNearLight,
                                      found.passed(Row::Spot)}
                               .at(size_t(kind));
        if (each.isUsed && works && ++taken[each.group] <= 3) kinds.push_back(kind);
    }
    return kinds;
}

void judgeOwnLights(Findings &found) {
    const std::vector<Slot> &slots = found.subject.reading.slots;
    if (found.equation.fixedIn || slots.size() < 2) return found.markAbsent(Row::Lights);
    for (const Input &input : found.subject.reading.inputs)
        if (input.slot >= 0 && !slots[input.slot].isUsed) {
            found.verdict[Row::Lights].detail =
                "the light of " + input.variable.name + " does not show";
            return;
        }
    const std::vector<LightKind> kinds = kindsForSlots(found);
    if (kinds.size() < 2) {
        found.verdict[Row::Lights].detail = "needs two lights that are right by themselves";
        return;
    }
    Trial trial = found.fullTrial(Surface::Dome, found.sun());
    trial.litSideOnly = true;
    trial.lighting.sceneAmbient = glm::vec3(0);
    const Light first = trial.lighting.lights[0];
    for (size_t i = 0; i < kinds.size(); ++i) {
        const float turn = 2.4F * float(i);
        Light &light = trial.lighting.lights.at(i) =
            pointLight(stageCentre + glm::vec3(2 * std::cos(turn), 2 * std::sin(turn), 5));
        glm::vec3 tint(0.2);
        tint[int(i % 3)] = 0.7F;
        light.diffuse = first.diffuse * tint;
        light.specular = first.specular * tint;
    }
    if (!found.judge(Row::Lights, asHostsGiveIt(trial, kinds), {},
                     "with " + std::to_string(kinds.size()) + " lights"))
        return;
    found.kinds = kinds;
    if (found.passed(Row::Emission))
        found.judge(Row::Emission, asHostsGiveIt(trial, kinds), {Criteria().where, WithoutNormals},
                    "with several lights");
    for (int i = 1; i < int(kinds.size()); ++i) found.lights.push_back(i);
}

} // namespace

void judgeAttenuation(Findings &found) {
    if (found.isAbsent(Row::Point)) return found.markAbsent(Row::Attenuation);
    if (found.passed(Row::Diffuse) && failsToFadeAlike(found)) return;
    if (found.equation.fixedIn && found.passed(Row::Point)) {
        const bool fades = found.sunResponse().light.attenuation != Light().attenuation;
        found.verdict[Row::Attenuation] = {fades ? Mark::Pass : Mark::Absent};
        return;
    }
    if (!mayJudgeNearLight(found, Row::Attenuation)) return;
    const Response &response =
        found.equation.responseTo(found.diffuseTrial(Surface::Wall, pointLight()));
    if (response.givenFallOff == glm::mat3(0) && response.ownFallOff == Light().attenuation)
        return found.markAbsent(Row::Attenuation);
    Light light = pointLight(wallLight), direction = found.sun();
    light.attenuation = direction.attenuation = {0.25, 0.12, 0.06}; // brighter than 1 up close
    judgeOnWall(found, Row::Attenuation, light);
    Light distant = pointLight({45, 15, 25});
    distant.attenuation = {0.2, 0.008, 0.0002};
    found.judge(Row::Attenuation, found.diffuseTrial(Surface::Wall, distant), {},
                "for a distant light");
    if (!found.passed(Row::Attenuation) || !found.passed(Row::Directional) || found.sunW != 0)
        return;
    const Measurement seen = found.comparer.color(found.diffuseTrial(Surface::Dome, direction));
    if (seen.disagrees())
        found.verdict[Row::Attenuation] = found.failure(
            seen, "",
            "A directional light fades too. It has no distance, so its attenuation is 1.");
}

void judgeSpot(Findings &found) {
    if (!found.subject.readsLightState && !found.subject.reading.hasCone())
        return found.markAbsent(Row::Spot);
    if (!mayJudgeNearLight(found, Row::Spot)) return;
    Light light = pointLight(wallLight);
    light.spotDirection = {-0.6, -0.2, -1.6}; // not of unit length
    light.spotCutoff = 30;
    light.spotExponent = 5;
    judgeOnWall(found, Row::Spot, light);

    if (!found.subject.readsLightState) return;
    light.spotDirection = {1, 0, 0};
    light.spotCutoff = 180;
    const Trial noCone = found.diffuseTrial(Surface::Wall, light);
    if (!found.judge(Row::Spot, noCone, {}, "with a cutoff of 180")) return;
    found.subject.switches.cosineAsDriver = true;
    if (!found.comparer.color(noCone).agrees)
        found.verdict[Row::Spot].detail =
            "right by the specification, but this driver's spotCosCutoff is not -1 at a "
            "cutoff of 180, so here it draws a cone. Testing spotCutoff works everywhere";
    found.subject.switches.cosineAsDriver = false;
}

// Three lights must be right. Each later one may be right or ignored, but not wrong.
void judgeLights(Findings &found) {
    if (!found.mayJudge(Row::Lights, Row::Diffuse)) return;
    if (!found.subject.readsLightState || found.equation.fixedIn) return judgeOwnLights(found);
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
