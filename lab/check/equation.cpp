#include "equation.h"

#include "lab/inputs/roles.h"

namespace {

// Each of the other lights is black, and keeps its kind so that it keeps its slot.
Trial toMeasure(const Trial &trial, int index, LightKind kind, glm::vec3 place) {
    Light light = kind == LightKind::Directional ? directionalLight() : pointLight(place);
    if (kind == LightKind::Spot) light.spotCutoff = 80;
    Trial alone = measuringTrial(light);
    light = alone.lighting.lights[0];
    for (int i = 0; i < index; ++i) {
        const Light &other = trial.lighting.lights.at(i);
        alone.lighting.lights.at(i) = lightBehind(other.position.w);
        alone.lighting.lights.at(i).spotCutoff = other.spotCutoff;
    }
    alone.lighting.lights.at(index) = light;
    return alone;
}

void holdShininess(Subject &subject, const Trial &trial) {
    const Scene scene = subject.sceneFor(trial);
    for (const Input &input : subject.reading.inputs)
        if (input.is("shininess") || input.is("roughness"))
            subject.pinned[input.variable.name] = InputValues(subject.reading, scene).of(input);
}

} // namespace

const Response &Equation::responseTo(const Trial &trial, int index) {
    const Scene scene = subject_.sceneFor(trial);
    Key key{InputValues(subject_.reading, scene).slotOf(index),
            fixedIn ? LightKind::Point : kindOf(trial.lighting.lights.at(index))};
    // OpenGL's lights are all alike, and its cones are given.
    if (key.first < 0) index = 0;
    if (subject_.readsLightState && key.second == LightKind::Spot) key.second = LightKind::Point;
    if (measured_.count(key) > 0) return measured_.at(key);

    const Trial near = toMeasure(trial, index, key.second, nearLight);
    Response response = measureResponse(subject_, near, index, fixedIn.has_value());
    // From far enough away, a point's own faults do not show.
    if (response.diffuseIs != Response::Right && key.second == LightKind::Point && !fixedIn) {
        const Response far = measureResponse(
            subject_, toMeasure(trial, index, key.second, farAway * sunDirection), index, false);
        if (far.diffuseIs == Response::Right) response = far;
    }
    if (response.exponent == Response::Derived) holdShininess(subject_, near);
    return measured_[key] = response;
}

Expectation Equation::expect(const Trial &trial) {
    Expectation expected = specified(trial, Highlight::Blinn);
    for (int i = 0; i < int(expected.lights.size()); ++i) {
        LitLight &light = expected.lights[i];
        // A pair with colours of its own shines even when ours are black.
        const bool isInUse =
            isOn(trial.lighting.lights.at(i)) || (i == 0 && !subject_.readsLightState);
        if (i == trial.ignoredLight) light = {};
        if (!isInUse || i == trial.ignoredLight) continue;

        const Response &response = responseTo(trial, i);
        const Scene scene = subject_.sceneFor(trial);
        const InputValues values(subject_.reading, scene, modelMatrix(trial.pose));
        light.highlight = response.light.highlight;
        light.highlightFallOff = response.light.highlightFallOff;
        light.hasSoftRim = !subject_.readsLightState;
        if (response.diffuseIs == Response::Right) {
            light.diffuse = response.diffuse.valueIn(scene.lighting, values, i);
            light.attenuation = response.ownFallOff + response.givenFallOff * light.attenuation;
        }
        if (response.highlightIs == Response::Right && !trial.muted)
            light.specular = response.specular.valueIn(scene.lighting, values, i);
        if (response.highlightIs == Response::Missing && !subject_.readsLightState)
            light.specular = glm::vec3(0);
        if (response.exponent != Response::Given) light.shininess = response.light.shininess;
        if (!subject_.readsLightState && !subject_.reading.has("spot-exponent"))
            light.spotExponent = 0;
        if (fixedIn) {
            const glm::mat4 toEye[] = {cameraMatrix(trial.pose), glm::mat4(1),
                                       poseMatrix(trial.pose)};
            light.position = toEye[size_t(*fixedIn)] * response.light.position;
        }
    }
    return expected;
}
