#include "lights.h"

#include "catalog.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace {

Light aimedAtOrigin(const glm::vec4 &position) {
    Light light;
    light.position = position;
    if (glm::vec3(position) != glm::vec3(0))
        light.spotDirection = -glm::normalize(glm::vec3(position));
    return light;
}

} // namespace

glm::vec3 termStrengths(const Settings &settings) {
    const Terms &wanted = settings.terms;
    if (wanted.none()) return {1, 0, 0}; // full ambient is the colour times the light's colour
    // Terms that a lesson's pair lacks are off for fixed function too, so both run one equation.
    const Terms has = equationOf(settings).terms;
    return {wanted.ambient && has.ambient ? settings.ambient : 0,
            wanted.diffuse && has.diffuse ? 1 : 0,
            wanted.specular && has.specular
                ? std::max({settings.specular.r, settings.specular.g, settings.specular.b})
                : 0};
}

Lighting lightingOf(const Settings &settings) {
    const glm::vec3 strengths = termStrengths(settings);
    Lighting lighting;
    lighting.color = lighting.material.ambient = lighting.material.diffuse = settings.color;
    if (settings.materialAmbient != unsetColor && !settings.terms.none())
        lighting.material.ambient = settings.materialAmbient;
    lighting.material.specular = strengths.z > 0 ? settings.specular : glm::vec3(0);
    lighting.material.shininess = settings.shininess;

    Light &first = lighting.lights[0];
    first = aimedAtOrigin(settings.light);
    first.ambient = strengths.x * settings.lightColor;
    first.diffuse = strengths.y * settings.lightColor;
    first.specular = settings.lightColor;

    if (!equationOf(settings).whole || settings.terms.none()) return lighting;

    first.spotCutoff = settings.spot;
    first.spotExponent = settings.spotExponent;
    first.attenuation = settings.attenuation;
    lighting.material.emission = settings.emission;
    lighting.sceneAmbient = glm::vec3(settings.terms.ambient ? settings.sceneAmbient : 0);
    lighting.localViewer = settings.localViewer;
    lighting.twoSided = settings.twoSided;
    lighting.separateSpecular = settings.separateSpecular;

    // The other lights are tinted copies of the first, spaced round the z axis.
    static const glm::vec3 tints[] = {{0.6, 0.1, 0.1}, {0.1, 0.6, 0.1}, {0.1, 0.1, 0.6},
                                      {0.4, 0.4, 0.0}, {0.0, 0.4, 0.4}, {0.4, 0.0, 0.4},
                                      {0.3, 0.3, 0.3}};
    lighting.enabled = settings.lights;
    for (int i = 1; i < lighting.enabled; ++i) {
        const float turn = glm::two_pi<float>() * float(i) / float(settings.lights);
        const glm::mat4 rotation = glm::rotate(glm::mat4(1), turn, {0, 0, 1});
        Light &light = lighting.lights.at(i) = first;
        light.position = rotation * first.position;
        light.spotDirection = glm::mat3(rotation) * first.spotDirection;
        light.ambient = glm::vec3(0);
        light.diffuse *= tints[i - 1];
        light.specular *= tints[i - 1];
    }
    for (const auto &[position, color] : settings.addedLights) {
        Light &light = lighting.lights.at(lighting.enabled++);
        light = aimedAtOrigin(position);
        light.diffuse = strengths.y * color;
        light.specular = color;
    }
    return lighting;
}
