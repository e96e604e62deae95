#include "random_lighting.h"

#include <cmath>

Lighting randomLighting(Dice &dice, int count) {
    Lighting lighting;
    lighting.enabled = count;
    const float share = 1 / std::sqrt(float(count));
    for (int i = 0; i < count; ++i) {
        Light &light = lighting.lights.at(i);
        const glm::vec3 place = dice.vector(-4, 4) + glm::vec3(0, 0, dice.oneIn(3) ? 0 : 3);
        const float w = dice.oneIn(3) ? 0.0F : 1.0F;
        light = {{place, w},
                 dice.vector(0, 0.2F * share),
                 dice.vector(0, share),
                 dice.vector(0, share),
                 dice.vector(-1, 1) - place};
        if (dice.oneIn(8)) light.position *= glm::vec4(10, 10, 10, 1);
        if (dice.oneIn(6)) light.diffuse *= 2.5F;
        if (dice.oneIn(6)) light.specular *= 2.5F;
        if (dice.oneIn(2))
            light.attenuation = {dice.between(0.1, 1.5), dice.between(0, 0.2),
                                 dice.between(0, 0.05)};
        if (dice.oneIn(2)) light.spotCutoff = dice.between(15, 90);
        if (dice.oneIn(2)) light.spotExponent = dice.between(0, 20);
    }
    lighting.material = {dice.vector(0, 1), dice.vector(0, 1), dice.vector(0, 1),
                         dice.vector(0.02, 0.2), dice.oneIn(5) ? 0 : dice.between(1, 128)};
    // Mesa 22 itself gets cones and attenuation wrong at a shininess of exactly 0, but not at
    // 0.001.
    if (lighting.material.shininess == 0)
        for (Light &light : lighting.lights)
            light = {light.position, light.ambient, light.diffuse, light.specular};
    lighting.color = dice.vector(0, 1);
    lighting.sceneAmbient = dice.vector(0, 0.3);
    return lighting;
}
