#include "reference.h"

#include "cosines.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace {

constexpr float hair = 0.004F;

// How much of a light reaches the point, after its attenuation and its cone.
std::optional<float> strengthOf(const LitLight &light, const Cosines &at) {
    float strength = 1;
    if (light.position.w != 0) {
        strength = fadeAt(at.range, light.attenuation);
        if (at.range < 0.05F || strength > 30) return std::nullopt; // it would magnify rounding
    }
    if (light.spotCutoff == 180) return strength;
    const float onAxis = glm::dot(-at.toLight, glm::normalize(light.spotDirection));
    const float rim = std::cos(glm::radians(light.spotCutoff)),
                innerRim = std::cos(glm::radians(light.spotCutoff * 0.97F));
    if (std::abs(onAxis - rim) < hair / 8 || std::abs(onAxis) < hair ||
        (light.hasSoftRim && onAxis > rim && onAxis < innerRim))
        return std::nullopt;
    return onAxis < rim ? 0 : strength * std::pow(onAxis, light.spotExponent);
}

std::optional<glm::vec3> colorFromCorners(const SurfacePoint &point, Expectation expected) {
    if (point.weights == glm::vec3(0)) return std::nullopt;
    expected.slip = Slip::None;
    glm::vec3 sum(0);
    for (int i = 0; i < 3; ++i) {
        const Vertex &corner = point.corners.at(i);
        const auto color = referenceColor({true, corner.position, corner.normal}, expected);
        if (!color) return std::nullopt;
        sum += point.weights[i] * *color;
    }
    return sum;
}

} // namespace

Expectation specified(const Trial &trial, Highlight highlight) {
    const Material &material = trial.lighting.material;
    Expectation expected;
    expected.glow = material.emission + material.ambient * trial.lighting.sceneAmbient;
    expected.renormalize = trial.renormalize;
    expected.litSideOnly = trial.litSideOnly;
    expected.pose = trial.pose;
    for (const Light &light : trial.lighting.lights) {
        LitLight &lit =
            expected.lights.emplace_back(LitLight{light, highlight, material.shininess});
        lit.ambient *= material.ambient;
        lit.diffuse *= material.diffuse;
        lit.specular *= trial.muted ? glm::vec3(0) : material.specular;
    }
    return expected;
}

std::optional<glm::vec3> referenceColor(const SurfacePoint &point, const Expectation &expected) {
    const Slip slip = expected.slip;
    if (slip == Slip::LitPerVertex) return colorFromCorners(point, expected);
    if (expected.litSideOnly && point.normal.z < 0.4F * glm::length(point.normal))
        return std::nullopt;

    glm::vec3 color = expected.glow;
    for (const LitLight &light : expected.lights) {
        if (!isOn(light)) continue;
        const Cosines at(point, light, expected);
        const std::optional<float> strength = strengthOf(light, at);
        if (!strength || (expected.litSideOnly && at.facing < hair)) return std::nullopt;
        float lambert = slip == Slip::UnclampedFacing ? at.facing : std::max(at.facing, 0.0F);
        if (slip == Slip::HalfLambert) lambert = at.facing / 2 + 0.5F;
        color += *strength * (light.ambient + lambert * light.diffuse);

        const bool isGated = slip != Slip::Leak;
        if ((isGated && at.facing < -hair) || light.specular == glm::vec3(0)) continue;
        if ((isGated && at.facing < hair) || std::isnan(at.aim) ||
            (at.aim < hair && light.shininess < 1))
            return std::nullopt;
        float gate = slip == Slip::ScaledByFacing ? at.facing : 1;
        if (light.highlightFallOff)
            gate *= fadeAt(at.range, *light.highlightFallOff) / fadeAt(at.range, light.attenuation);
        if (at.aim > 0)
            color += *strength * gate * std::pow(at.aim, light.shininess) * light.specular;
    }
    return color;
}
