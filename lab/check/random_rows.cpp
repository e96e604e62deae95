// The promise behind a clean sheet: the pair agrees with OpenGL on random scenes. Where it does
// not, the scene is stripped bare and built up again, and the row whose feature breaks it takes the
// blame.
#include "random_scene.h"
#include "rows.h"

#include <algorithm>

namespace {

constexpr int scenesForACleanSheet = 160, scenesAfterAFault = 40;

// Each may build on those before it.
constexpr std::array features = {
    Row::Diffuse,   Row::LightColor,  Row::NormalMatrix, Row::PerPixel, Row::Directional,
    Row::Point,     Row::Ambient,     Row::SceneAmbient, Row::Emission, Row::Specular,
    Row::UnlitSide, Row::Attenuation, Row::Spot};

class RandomRows {
  public:
    explicit RandomRows(Findings &found) : found_(found) {
        // glColor may stand for the material's ambient colour.
        Trial trial = found.fullTrial(Surface::Dome, found.sun());
        trial.lighting.color = trial.lighting.material.diffuse = {0.1, 0.6, 0.6};
        // The trial has no ambient term unless that row passed, and so cannot tell.
        colorIsAmbient_ = !found.passed(Row::Ambient) || !found.comparer.color(trial).agrees;
    }

    void run() {
        found_.comparer.tryTrianglesFirst = false;
        for (int number = 0;
             number < (found_.anyFault() ? scenesAfterAFault : scenesForACleanSheet); ++number) {
            if (!calibrated_ && found_.anyFault() && !(calibrated_ = bareScenesAgree())) return;
            Trial scene =
                randomScene(number, found_.passed(Row::Lights) ? found_.lights : std::vector{0});
            if (!found_.subject.readsLightState) // every other scene has one light, of any kind
                scene = number % 2 == 0 ? asHostsGiveIt(scene, found_.kinds)
                                        : asHostsGiveIt(randomScene(number, {0}), {});
            const Trial trial = withFirst(features.size(), scene);
            if (const Measurement measurement = measure(trial); measurement.disagrees())
                blame(scene, measurement);
            if (found_.passed(Row::Alpha) && found_.subject.readsLightState &&
                (number < 16 || !found_.anyFault()))
                if (const Measurement alpha =
                        found_.comparer.alpha(trial, trial.lighting.material.alpha);
                    alpha.disagrees())
                    found_.record(Row::Alpha, alpha, "in alpha, in a random scene");
        }
    }

  private:
    // A fault that no scene can switch off, such as a constant highlight, would be blamed on
    // others.
    bool bareScenesAgree() {
        for (int number = 0; number < 6; ++number) {
            Trial scene = randomScene(number, {0});
            scene.lighting.color = scene.lighting.material.diffuse = glm::vec3(0.9);
            if (measure(withFirst(1, scene)).disagrees()) return false;
        }
        return true;
    }

    bool handles(Row feature) const {
        const bool misplacesLights = found_.failed(Row::Directional) || found_.failed(Row::Point);
        switch (feature) {
        case Row::NormalMatrix:
            return found_.passed(feature) && found_.interpolatesWell() && !misplacesLights;
        case Row::PerPixel:
            return found_.interpolatesWell() &&
                   !(found_.takesNearLight && found_.failed(Row::Point));
        case Row::UnlitSide: return found_.passed(feature) || found_.isAbsent(feature);
        case Row::Point: return found_.takesNearLight;
        default: return found_.passed(feature);
        }
    }

    void remove(Row feature, Light &light) const {
        const bool isPoint = light.position.w != 0;
        if (feature == Row::LightColor) light.diffuse = glm::vec3(1);
        if (feature == Row::Ambient) light.ambient = glm::vec3(0);
        if ((feature == Row::Directional && !isPoint) || (feature == Row::Point && isNear(light))) {
            light.position =
                found_.sun(glm::vec3(light.position) - stageCentre * light.position.w).position;
            light.attenuation = Light().attenuation;
        }
        if (feature == Row::Attenuation) light.attenuation = Light().attenuation;
        if (feature == Row::Spot) {
            light.spotCutoff = 180;
            light.spotExponent = 0;
            light.spotDirection =
                glm::normalize(stageCentre * light.position.w - glm::vec3(light.position));
        }
    }

    // The scene with only so many of the features, less those that the pair has failed.
    Trial withFirst(size_t count, Trial trial) const {
        Lighting &lighting = trial.lighting;
        if (colorIsAmbient_) lighting.material.ambient = lighting.color;
        for (Light &light : lighting.lights)
            if (!isOn(light) && found_.anyFault() && found_.subject.readsLightState)
                light = lightBehind(found_.sunW);
        for (size_t i = 0; i < features.size(); ++i) {
            const Row feature = features.at(i);
            if (i < count && handles(feature)) continue;
            for (Light &light : lighting.lights)
                if (isOn(light)) remove(feature, light);
            if (feature == Row::NormalMatrix) trial.pose = i < count ? found_.pose : Pose::None;
            if (feature == Row::PerPixel) trial.interpolated = false;
            if (feature == Row::SceneAmbient) lighting.sceneAmbient = glm::vec3(0);
            if (feature == Row::Emission) lighting.material.emission = glm::vec3(0);
            if (feature == Row::Specular) trial.muted = true;
            if (feature == Row::UnlitSide) trial.litSideOnly = true;
        }
        return trial;
    }

    Measurement measure(const Trial &trial) {
        Criteria criteria;
        criteria.allowances = OwnAmbient;
        if (found_.failed(Row::Ambient) || found_.failed(Row::SceneAmbient) ||
            found_.failed(Row::Emission))
            criteria.allowances = AnyStrayLight;
        // Keep clear of the unused lights, if black does not put them out, and of a cone that never
        // goes.
        criteria.where = [&](const SurfacePoint &point) {
            return ((found_.passed(Row::LightColor) && found_.passed(Row::Lights)) ||
                    point.normal.z > 0.1F) &&
                   (found_.passed(Row::Spot) || !found_.subject.readsLightState ||
                    std::all_of(trial.lighting.lights.begin(), trial.lighting.lights.end(),
                                [&](const Light &light) {
                                    return !isOn(light) || glm::dot(point.toLight(light),
                                                                    light.spotDirection) < -0.01F;
                                }));
        };
        return found_.comparer.color(trial, criteria);
    }

    void blame(const Trial &scene, const Measurement &whole) {
        const bool wasClean = !found_.anyFault();
        calibrated_ = false;
        for (size_t count = 1; count <= features.size(); ++count)
            for (const Light &light : scene.lighting.lights) {
                const Row feature = features.at(count - 1);
                if (!isOn(light) || !handles(feature)) continue;
                Trial alone = scene;
                alone.lighting.lights = {light};
                const Measurement measurement = measure(withFirst(count, alone));
                if (!measurement.disagrees()) continue;
                const bool hasNoExponent =
                    feature == Row::Specular && scene.lighting.material.shininess == 0;
                // So plain a scene can only have shown the fault that is known already.
                if (count > 1 || wasClean)
                    found_.record(feature, measurement,
                                  hasNoExponent ? "at a shininess of 0" : "in a random scene");
                return;
            }
        if (found_.passed(Row::Lights)) found_.record(Row::Lights, whole, "in a random scene");
    }

    Findings &found_;
    bool colorIsAmbient_ = false, calibrated_ = false;
};

} // namespace

void judgeRandomScenes(Findings &found) {
    if (found.passed(Row::Diffuse)) RandomRows(found).run();
}
