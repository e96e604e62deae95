#include "subject.h"

#include "lab/inputs/naming.h"
#include "lab/inputs/roles.h"

#include <algorithm>

namespace {

bool usesBuiltInLights(const FedPair &pair) {
    const auto names = {"gl_LightSource", "gl_FrontLightProduct", "gl_BackLightProduct"};
    return pair.reading().slots.empty() &&
           std::any_of(names.begin(), names.end(),
                       [&](const char *name) { return pair.reads(name); });
}

struct Brightness {
    float whole, shading; // the second is what the pixel owes to its normal
};

std::vector<Brightness> brightnessOf(Subject &subject, Trial trial) {
    const Colors lit = subject.colors(trial);
    trial.withoutNormals = true;
    const Colors unlit = subject.colors(trial);
    const glm::vec3 channels(1);
    std::vector<Brightness> all(lit.size());
    for (size_t i = 0; i < lit.size(); ++i)
        all[i] = {glm::dot(glm::vec3(lit[i]), channels),
                  glm::dot(glm::vec3(lit[i] - unlit[i]), channels)};
    return all;
}

} // namespace

Trial measuringTrial(Light light) {
    Trial trial{Surface::Sample, Pose::None, false, {}};
    light.ambient = {0.2, 0.24, 0.28};
    light.diffuse = {0.62, 0.55, 0.48};
    light.specular = {0.5, 0.58, 0.66};
    trial.lighting.lights.fill(lightBehind(light.position.w));
    trial.lighting.lights[0] = light;
    trial.lighting.material = {{0.5, 0.4, 0.45}, {0.7, 0.6, 0.5}, {0.4, 0.45, 0.5}, {}, 12};
    trial.lighting.color = {0.55, 0.65, 0.6};
    return trial;
}

Subject::Subject(const FedPair &judged, TrialRenderer &trialRenderer, UniformValues given)
    : pair(judged), renderer(trialRenderer), readsLightState(usesBuiltInLights(judged)),
      hasOwnAmbient(!readsLightState), reading(judged.reading()), unread(unreadInputs(judged)),
      pinned(std::move(given)), guarded(judged) {
    reading.sunDistance = 0; // a point far away would pass for a direction
    // The driver lists every member of a struct, even a light's position that nothing reads.
    for (Input &input : reading.inputs)
        if (input.is("light-position") &&
            unread.count(withoutSubscripts(input.variable.name)) > 0) {
            input.role = nullptr;
            input.isFinal = true;
        }
    for (const Input &input : reading.inputs)
        if (input.role != nullptr && input.role->name.find("ambient") != std::string::npos)
            hasOwnAmbient = true;
}

Scene Subject::sceneFor(const Trial &trial) const {
    Scene scene = sceneOf(trial);
    scene.shaders.uniforms.insert(pinned.begin(), pinned.end());
    if (trial.muted) {
        scene.lighting.material.specular = glm::vec3(0);
        scene.termStrengths.z = 0;
    }
    return scene;
}

Colors Subject::colors(const Trial &trial, std::vector<float> *depths) {
    GuardedPair::Switches now = switches;
    const auto &lights = trial.lighting.lights;
    const bool hasCone = std::any_of(lights.begin(), lights.end(),
                                     [](const Light &light) { return light.spotCutoff < 180; });
    for (const size_t power : highlights)
        if (trial.muted && !(hasCone && vitalPowers_.count(power) > 0))
            now.mutedPowers.insert(power);
    guarded.set(now);
    Colors colors =
        renderer.draw({reading, textures_, &guarded.program()}, trial, sceneFor(trial), depths);
    for (size_t i = 0; gamma != 1 && i < colors.size(); ++i)
        colors[i] = {glm::pow(glm::max(glm::vec3(colors[i]), 0.0F), glm::vec3(gamma)), colors[i].a};
    return colors;
}

Colors Subject::mattColors(Trial trial) {
    trial.muted = true;
    return colors(trial);
}

Colors Subject::unlitColors(Trial trial) {
    trial.withoutNormals = true;
    return mattColors(trial);
}

bool Subject::shinesPerFragment() const {
    return !highlights.empty() && *highlights.begin() >= guarded.vertexPowers;
}

// A highlight only adds light, and most of the shading is there without it. That is not so for a
// cone's power, a distance's or a gamma.
void Subject::findHighlights() {
    Light cone = pointLight();
    cone.spotCutoff = 80;
    const std::vector<SurfacePoint> &points = renderer.points(Surface::Hills);
    for (const Light &light :
         {directionalLight(nearTheEye), pointLight(stageCentre + 9.0F * nearTheEye), cone}) {
        Trial trial = measuringTrial(light);
        trial.surface = Surface::Hills;
        trial.interpolated = true;
        trial.lighting.material.shininess = 20;
        const std::vector<Brightness> with = brightnessOf(*this, trial);
        for (size_t power = 0; power < guarded.powers.size(); ++power) {
            switches.mutedPowers = {power};
            const std::vector<Brightness> without = brightnessOf(*this, trial);
            switches.mutedPowers.clear();
            int shaded = 0, kept = 0, changed = 0, brighter = 0;
            for (size_t i = 0; i < with.size(); ++i) {
                // Unused lights may shine on the rest.
                const float shading = points[i].normal.z > 0.1F ? with[i].shading : 0,
                            loss = with[i].whole - without[i].whole;
                shaded += int(shading > 1e-3F);
                kept += int(shading > 1e-3F && without[i].shading > 0.1F * shading);
                changed += int(std::abs(loss) > 1e-6F);
                brighter += int(loss < -1e-6F);
            }
            if (changed > 0)
                (kept >= shaded / 4 && brighter <= changed / 2 ? highlights : vitalPowers_)
                    .insert(power);
        }
    }
}
