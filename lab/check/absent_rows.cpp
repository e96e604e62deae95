// A row is absent if the pair's picture does not depend on that row's state at all, and the pair
// has put nothing of its own in its place.
#include "lab/image/difference.h"
#include "random_scene.h"
#include "rows.h"

#include <algorithm>

namespace {

using Change = std::function<void(Lighting &)>;

bool ignores(Findings &found, const Change &change) {
    std::vector<Trial> scenes;
    for (const Light &light : {found.sun(), Findings::pointLight()}) {
        Trial &trial = scenes.emplace_back(found.diffuseTrial(Surface::Hills, light));
        trial.interpolated = true;
        trial.lighting.material.ambient = trial.lighting.color;
        trial.lighting.lights[0].spotCutoff = 60;
        found.addHighlight(trial, 4);
    }
    for (int number = 0; number < 4; ++number) scenes.push_back(randomScene(number, {0}));
    return std::all_of(scenes.begin(), scenes.end(), [&](Trial trial) {
        const Image before = found.comparer.picture(trial).image;
        change(trial.lighting);
        const Image after = found.comparer.picture(trial).image;
        return std::equal(before.pixels.begin(), before.pixels.end(), after.pixels.begin(),
                          [](Pixel a, Pixel b) { return colorDistance(a, b) == 0; });
    });
}

Change ofFirstLight(const std::function<void(Light &)> &change) {
    return [change](Lighting &lighting) { change(lighting.lights[0]); };
}

// Whether there is light on a wall that the only light does not reach.
bool glows(Findings &found) {
    Trial trial = found.diffuseTrial(Surface::Wall, found.sun({1, 0, 0}));
    trial.lighting.material.ambient = trial.lighting.color;
    return !found.comparer.color(trial, {Criteria().where, NoStrayLight, true}).agrees;
}

bool gleams(Findings &found) {
    Criteria criteria;
    criteria.allowances = WithBlackLights | WithLightsBehind;
    return !found.comparer.color(found.diffuseTrial(Surface::Dome, found.sun()), criteria).agrees;
}

bool isAlwaysOpaque(Findings &found) {
    const auto isOpaque = [](Pixel pixel) { return pixel.a == 255 || pixel == Pixel(0); };
    Trial clear = found.diffuseTrial(Surface::Hills, found.sun());
    clear.lighting.material.alpha = 0.3F;
    const Image faded = found.comparer.picture(clear).image;
    return std::all_of(faded.pixels.begin(), faded.pixels.end(), isOpaque);
}

} // namespace

void markAbsentRows(Findings &found) {
    const auto isAbsent = [&](Row row) { return found.verdict[row].mark == Mark::Absent; };
    const auto absentIf = [&](Row row, const std::function<bool()> &test) {
        if (!found.passed(row) && test()) found.verdict[row] = {Mark::Absent, "", {}};
    };
    const auto ignoresLights = [&](const std::function<void(Light &)> &change) {
        return ignores(found, ofFirstLight(change));
    };
    const glm::vec3 more(0.3);
    const bool hasOwnFallOff = found.passed(Row::Point) && !found.takesNearLight;

    absentIf(Row::LightColor,
             [&] { return ignoresLights([](Light &light) { light.diffuse *= 0.4F; }); });
    for (const auto &[row, other] :
         {std::pair{Row::Point, Row::Directional}, {Row::Directional, Row::Point}})
        absentIf(row, [&, other = other] {
            return found.passed(other) &&
                   ignoresLights([](Light &light) { light.position.w = 1 - light.position.w; });
        });
    absentIf(Row::Attenuation, [&] {
        return !hasOwnFallOff && ignoresLights([&](Light &light) { light.attenuation += more; });
    });
    absentIf(Row::Spot, [&] {
        return ignoresLights([](Light &light) {
            light.spotDirection *= -1;
            light.spotCutoff = 10;
            light.spotExponent += 3;
        });
    });
    absentIf(Row::SceneAmbient, [&] {
        return (found.failed(Row::Ambient) || !glows(found)) &&
               ignores(found, [&](Lighting &lighting) { lighting.sceneAmbient += more; });
    });
    absentIf(Row::Ambient, [&] {
        return !glows(found) && ignoresLights([&](Light &light) { light.ambient += more; });
    });
    absentIf(Row::Emission, [&] {
        return ignores(found, [&](Lighting &lighting) { lighting.material.emission += more; });
    });
    absentIf(Row::Specular, [&] {
        return !gleams(found) && ignores(found, [&](Lighting &lighting) {
            lighting.lights[0].specular += more;
            lighting.material.specular += more;
            lighting.material.shininess += 20;
        });
    });
    absentIf(Row::UnlitSide,
             [&] { return isAbsent(Row::Specular) && !found.failed(Row::UnlitSide); });
    absentIf(Row::Lights, [&] {
        return ignores(found,
                       [](Lighting &lighting) { lighting.lights.fill(Light(lighting.lights[0])); });
    });
    absentIf(Row::Alpha, [&] { return isAlwaysOpaque(found); });
}
