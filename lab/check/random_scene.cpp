#include "random_scene.h"

#include <cmath>
#include <random>

namespace {

// The standard's distributions differ between libraries, so these are worked out here.
class Dice {
  public:
    explicit Dice(int seed) : random_(seed) {}

    float between(float low, float high) {
        return low + (high - low) * float(random_() >> 8) / float(1 << 24);
    }
    float magnitude(float low, float high) { return low * std::pow(high / low, between(0, 1)); }
    bool oneIn(unsigned count) { return random_() % count == 0; }
    glm::vec3 vector(float low, float high) {
        return {between(low, high), between(low, high), between(low, high)};
    }
    glm::vec3 color(float most) { return oneIn(6) ? glm::vec3(0) : vector(0, most); }
    glm::vec3 onHills() {
        static const Mesh hills = surfaceMesh(Surface::Hills);
        return hills.vertices[random_() % hills.vertices.size()].position;
    }

  private:
    std::mt19937 random_;
};

Light randomLight(Dice &dice) {
    Light light;
    const glm::vec3 target = dice.onHills();
    const glm::vec3 away = glm::normalize(dice.vector(-1, 1) + glm::vec3(0, 0, 0.4));
    light.position = {target + away * dice.magnitude(0.2, 80), 1};
    if (dice.oneIn(12)) light.position = {0, 0, 0, 1}; // at the eye
    const float range = std::max(1.0F, glm::distance(glm::vec3(light.position), target));
    if (dice.oneIn(3)) light.position = {away * dice.magnitude(0.1, 20), 0};

    // A light that is too bright by itself, and then dimmed, shows a clamp that comes too early.
    const bool glaring = dice.oneIn(4);
    const float brightness = glaring ? 5 : 0.8F;
    light.ambient = dice.color(dice.oneIn(3) ? brightness : 0.25F);
    light.diffuse = dice.color(brightness);
    light.specular = dice.color(brightness);

    // With a cutoff of 180 the direction and the exponent are set too, and must do nothing.
    const glm::vec3 aim =
        glm::normalize(dice.onHills() * light.position.w - glm::vec3(light.position));
    light.spotDirection = aim + dice.vector(-1, 1) * dice.magnitude(0.05, 2);
    light.spotDirection *= dice.magnitude(0.2, 5);
    light.spotExponent = dice.oneIn(4) ? 0 : dice.magnitude(0.3, 128);
    if (dice.oneIn(2)) light.spotCutoff = dice.oneIn(5) ? 90 : dice.between(2, 90);

    // Scaled so that the light neither blinds nor vanishes.
    glm::vec3 shares = dice.vector(0.1, 1);
    for (int i = 0; i < 3; ++i) shares[i] *= dice.oneIn(3) ? 0 : 1;
    if (shares != glm::vec3(0) && (glaring || !dice.oneIn(4))) {
        const float strength = glaring ? dice.magnitude(0.1, 0.5) : dice.magnitude(0.3, 4);
        shares /= (shares.x + shares.y + shares.z) * strength;
        light.attenuation = shares / glm::vec3(1, range, range * range);
    }
    return light;
}

Material randomMaterial(Dice &dice) {
    Material material;
    material.ambient = dice.color(1);
    material.diffuse = dice.color(1);
    material.specular = dice.color(1);
    material.emission = dice.color(dice.oneIn(6) ? 1 : 0.2F);
    material.shininess = dice.oneIn(10) ? 0 : std::min(dice.magnitude(0.5, 200), 128.0F);
    material.alpha = dice.oneIn(4) ? 1 : dice.between(0, 1);
    return material;
}

} // namespace

Trial randomScene(int number, const std::vector<int> &lights) {
    Dice dice(number);
    const Pose poses[] = {Pose::Turned, Pose::Stretched, Pose::Shrunk};
    Trial trial{Surface::Hills, poses[number % 3], true, {}};
    Lighting &lighting = trial.lighting;
    lighting.material = randomMaterial(dice);
    lighting.backMaterial = randomMaterial(dice);
    lighting.color = dice.vector(0, 1);
    lighting.sceneAmbient = dice.color(dice.oneIn(6) ? 1 : 0.25F);
    lighting.unusedAlpha = dice.between(0, 1);
    // Many lights would only saturate the picture.
    for (const int index : lights)
        if (lights.size() == 1 || dice.between(0, float(lights.size())) < 2.5F)
            lighting.lights.at(index) = randomLight(dice);
    return trial;
}

Trial asHostsGiveIt(Trial trial, const std::vector<LightKind> &kinds) {
    Lighting &lighting = trial.lighting;
    lighting.material.shininess = std::max(std::round(lighting.material.shininess), 1.0F);
    for (size_t i = 0; i < lighting.lights.size(); ++i) {
        Light &light = lighting.lights.at(i);
        if (i < kinds.size()) {
            // A light that is off keeps its kind, and so its place among the pair's.
            if (!isOn(light)) light = lightBehind(0);
            const glm::vec3 offset = glm::vec3(light.position) - stageCentre * light.position.w;
            if (kinds[i] == LightKind::Directional)
                light.position = {offset, 0};
            else if (light.position.w == 0)
                light.position = {stageCentre + 7.0F * glm::normalize(offset), 1};
            light.spotCutoff =
                kinds[i] == LightKind::Spot ? std::min(light.spotCutoff, 60.0F) : 180;
        }
        light.diffuse = glm::min(light.diffuse, 1.0F);
        light.specular = glm::min(light.specular, 1.0F);
        if (light.position.w == 0) light.spotCutoff = 180;
        light.spotCutoff = light.spotCutoff == 180 ? 180 : std::min(light.spotCutoff, 85.0F);
        if (light.spotCutoff == 180) light.spotExponent = 0;
    }
    return trial;
}
