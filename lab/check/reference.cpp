#include "reference.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace {

constexpr float hair = 0.004F;

// How much of a light reaches the point, after its attenuation and its cone.
std::optional<float> strengthOf(const Light &light, const SurfacePoint &point,
                                const glm::vec3 &toLight) {
    float strength = 1;
    if (light.position.w != 0) {
        const float range = glm::distance(glm::vec3(light.position), point.position);
        strength /= glm::dot(light.attenuation, {1, range, range * range});
        if (range < 0.05F || strength > 30) return std::nullopt; // it would magnify rounding
    }
    if (light.spotCutoff == 180) return strength;
    const float onAxis = glm::dot(-toLight, glm::normalize(light.spotDirection));
    const float inside = onAxis - std::cos(glm::radians(light.spotCutoff));
    if (std::abs(inside) < hair / 8 || std::abs(onAxis) < hair) return std::nullopt;
    return inside < 0 ? 0 : strength * std::pow(onAxis, light.spotExponent);
}

// The cosine that is raised to the shininess.
float aimOf(Highlight kind, const SurfacePoint &point, const glm::vec3 &normal,
            const glm::vec3 &toLight) {
    const bool localViewer = kind == Highlight::BlinnLocal || kind == Highlight::PhongLocal;
    const glm::vec3 toEye = localViewer ? glm::normalize(-point.position) : glm::vec3(0, 0, 1);
    if (kind == Highlight::Phong || kind == Highlight::PhongLocal)
        return glm::dot(glm::reflect(-toLight, normal), toEye);
    return glm::dot(normal, glm::normalize(toLight + toEye));
}

} // namespace

std::optional<glm::vec3> referenceColor(const SurfacePoint &point, const Trial &trial) {
    const Material &material = trial.lighting.material;
    const glm::vec3 normal = trial.renormalize ? glm::normalize(point.normal) : point.normal;
    if (trial.litSideOnly && normal.z < 0.4F) return std::nullopt;

    glm::vec3 color = material.emission + material.ambient * trial.lighting.sceneAmbient;
    for (int i = 0; i < int(trial.lighting.lights.size()); ++i) {
        const Light &light = trial.lighting.lights[i];
        if (i == trial.ignoredLight ||
            light.ambient + light.diffuse + light.specular == glm::vec3(0))
            continue;
        const glm::vec3 toLight = point.toLight(light), shine = material.specular * light.specular;
        const float facing = glm::dot(normal, toLight);
        const std::optional<float> strength = strengthOf(light, point, toLight);
        if (!strength || (trial.litSideOnly && facing < hair)) return std::nullopt;
        color += *strength * (material.ambient * light.ambient +
                              std::max(facing, 0.0F) * material.diffuse * light.diffuse);

        if (facing < -hair || shine == glm::vec3(0)) continue;
        const float aim =
            aimOf(isNear(light) ? trial.nearHighlight : trial.sunHighlight, point, normal, toLight);
        if (facing < hair || std::isnan(aim) || (aim < hair && material.shininess < 1))
            return std::nullopt;
        if (aim > 0) color += *strength * std::pow(aim, material.shininess) * shine;
    }
    return glm::min(color, 1.0F);
}
