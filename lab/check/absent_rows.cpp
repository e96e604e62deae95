// A row is absent if the pair's picture does not depend on that row's state at all, and the pair
// has put nothing of its own in its place.
#include "lab/image/difference.h"
#include "random_scene.h"
#include "rows.h"

#include <algorithm>

namespace {

// Whether there is light where nothing is given that could make any.
bool glows(Findings &found) {
    Trial trial = found.diffuseTrial(Surface::Wall, found.sun());
    trial.withoutNormals = true;
    return !found.comparer.against({}, trial, {Criteria().where, NoStrayLight, true}).agrees;
}

// A pair with no alpha of its own may still have a constant one.
bool hasConstantAlpha(Findings &found) {
    Trial trial = found.diffuseTrial(Surface::Sample, found.sun());
    trial.lighting.material.alpha = 0.3F;
    const Image image = found.subject.picture(trial).image;
    const float alpha = found.subject.readsLightState
                            ? 1
                            : float(image.pixels.at(middlePixel(trial.surface)).a) / 255;
    trial.lighting.material.alpha = 0.5F;
    return found.comparer.alpha(trial, alpha).agrees;
}

} // namespace

bool ignores(Findings &found, const std::function<void(Lighting &)> &change) {
    std::vector<Trial> scenes;
    for (const Light &light : {found.sun(), pointLight()}) {
        Trial &trial = scenes.emplace_back(found.diffuseTrial(Surface::Hills, light));
        trial.interpolated = true;
        trial.lighting.lights[0].spotCutoff = 60;
        Findings::addHighlight(trial, 4);
    }
    for (int number = 0; number < 4; ++number) scenes.push_back(randomScene(number, {0}));
    return std::all_of(scenes.begin(), scenes.end(), [&](Trial trial) {
        const Image before = found.subject.picture(trial).image;
        change(trial.lighting);
        const Image after = found.subject.picture(trial).image;
        return std::equal(before.pixels.begin(), before.pixels.end(), after.pixels.begin(),
                          [](Pixel a, Pixel b) { return colorDistance(a, b) == 0; });
    });
}

void markAbsentRows(Findings &found) {
    const auto absentIf = [&](Row row, const std::function<bool()> &test) {
        if (!found.passed(row) && !found.isAbsent(row) && test()) found.markAbsent(row);
    };
    const auto ignoresLights = [&](const std::function<void(Light &)> &change) {
        return ignores(found, [&](Lighting &lighting) { change(lighting.lights[0]); });
    };
    const glm::vec3 more(0.3);
    const bool isBuiltIn = found.subject.readsLightState;
    const bool hasOwnFallOff = found.passed(Row::Point) && !found.takesNearLight;

    absentIf(Row::LightColor,
             [&] { return ignoresLights([](Light &light) { light.diffuse *= 0.4F; }); });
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
        return (found.subject.hasOwnAmbient || found.failed(Row::Ambient) || !glows(found)) &&
               ignores(found, [&](Lighting &lighting) { lighting.sceneAmbient += more; });
    });
    absentIf(Row::Ambient, [&] {
        return !glows(found) && ignoresLights([&](Light &light) { light.ambient += more; });
    });
    absentIf(Row::Emission, [&] {
        return ignores(found, [&](Lighting &lighting) { lighting.material.emission += more; });
    });
    absentIf(Row::UnlitSide,
             [&] { return found.isAbsent(Row::Specular) && !found.failed(Row::UnlitSide); });
    absentIf(Row::Lights, [&] {
        if (!isBuiltIn) return found.subject.reading.slots.size() < 2;
        return ignores(found,
                       [](Lighting &lighting) { lighting.lights.fill(Light(lighting.lights[0])); });
    });
    absentIf(Row::Alpha, [&] { return hasConstantAlpha(found); });
    for (const Row row : allRows)
        absentIf(row, [&] { return found.isAbsent(Row::Diffuse) && !found.failed(row); });
}
