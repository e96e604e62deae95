#include "measure.h"

#include "lab/image/difference.h"
#include "lab/text.h"

#include <glm/common.hpp>

namespace {

constexpr int tolerance = 3;         // of 255
constexpr double strayPixels = 0.01; // the share that may be beyond it
// Two black pictures agree, and so do two white ones. So this many pixels must show the term.
constexpr int leastShowing = 200, leastStep = 12;

using Mask = std::vector<bool>;

Image blank() {
    return Image(glm::ivec2(pictureSide));
}

Measurement compare(const Image &reference, const Image &actual, const Image &stray,
                    const Mask &mask, bool expectsDarkness) {
    Measurement result{false, 0, 0, blank(), blank()};
    int judged = 0, off = 0, showing = 0;
    for (size_t i = 0; i < mask.size(); ++i) {
        if (!mask[i]) continue;
        const Pixel expected =
            glm::min(glm::ivec4(reference.pixels[i]) + glm::ivec4(stray.pixels[i]), 255);
        // Taking light away from the dark side is the unlit-side row's business.
        const Pixel drawn =
            expectsDarkness ? actual.pixels[i] : glm::max(actual.pixels[i], stray.pixels[i]);
        const int gap = colorDistance(expected, drawn);
        ++judged;
        off += gap > tolerance ? 1 : 0;
        showing += expectsDarkness || colorDistance(expected, stray.pixels[i]) >= leastStep ? 1 : 0;
        result.worst = std::max(result.worst, gap);
        result.expected.pixels[i] = expected;
        result.actual.pixels[i] = drawn;
    }
    result.shareOff = double(off) / std::max(judged, 1);
    result.agrees = result.shareOff <= strayPixels && showing >= leastShowing;
    return result;
}

Mask maskOf(const std::vector<Site> &sites, const std::function<bool(const Site &)> &where) {
    Mask mask(sites.size());
    for (size_t i = 0; i < sites.size(); ++i) mask[i] = sites[i].inside && where(sites[i]);
    return mask;
}

Image dimmedToMatch(Image reference, const Image &actual, const Image &stray, const Mask &mask) {
    double wanted = 0, got = 0;
    for (size_t i = 0; i < mask.size(); ++i) {
        wanted += mask[i] ? reference.pixels[i].r : 0;
        got += mask[i] ? std::max(actual.pixels[i].r - stray.pixels[i].r, 0) : 0;
    }
    const auto gain = float(std::min(got / std::max(wanted, 1.0), 1.0));
    for (Pixel &pixel : reference.pixels) pixel = glm::round(glm::vec4(pixel) * gain);
    return reference;
}

// A highlight in the material's own colour vanishes on a black material, so it cannot be measured.
bool clearOfHighlights(const Site &site, const Lighting &lighting) {
    for (int i = 0; i < lighting.enabled; ++i) {
        const glm::vec3 halfway =
            glm::normalize(site.toLight(lighting.lights.at(i)) - glm::normalize(site.position));
        if (glm::dot(site.normal, halfway) > 0.93F) return false;
    }
    return true;
}

// Mirrored in a wall, a near light still reaches each point with the same cone and attenuation.
Light movedBehind(Light light, Surface surface) {
    if ((surface == Surface::Wall || surface == Surface::CoarseWall) && isNear(light)) {
        light.position.z = 2 * stageCentre.z - light.position.z;
        light.spotDirection.z *= -1;
        return light;
    }
    Light behind = lightBehind(light.position.w);
    behind.diffuse = light.diffuse;
    return behind;
}

Image alphaAsGrey(Image image) {
    for (Pixel &pixel : image.pixels) pixel = Pixel(pixel.a);
    return image;
}

} // namespace

std::string Measurement::sizeOfError() const {
    if (shareOff <= strayPixels) return "too little of this term shows";
    return "off by up to " + std::to_string(worst) + "/255, in " + rounded(100 * shareOff, 0) +
           "% of pixels";
}

bool isNear(const Light &light) {
    return light.position.w != 0 && glm::length(light.position) < farAway / 2;
}

Light lightBehind(float w) {
    // Not straight behind, where a shader's halfway vector would be zero.
    const glm::vec3 direction = glm::normalize(glm::vec3(0.05, 0.03, -1));
    Light light;
    light.position = {direction * (w == 0 ? 1 : farAway), w};
    light.spotDirection = -direction;
    return light;
}

Image Gauge::strayLight(const Trial &trial, Allowance allowance) {
    Trial diffuseOnly = trial;
    diffuseOnly.lighting.material.emission = diffuseOnly.lighting.sceneAmbient = glm::vec3(0);
    for (Light &light : diffuseOnly.lighting.lights) light.ambient = light.specular = glm::vec3(0);
    Trial dark = diffuseOnly;
    for (Light &light : dark.lighting.lights) {
        if (allowance == WithBlackLights)
            light.diffuse = glm::vec3(0);
        else
            light = movedBehind(light, trial.surface);
    }
    Image stray = studio_.draw(program_, dark);
    if (allowance != WithBlackMaterial) return stray;

    for (Trial *each : {&diffuseOnly, &dark})
        each->lighting.color = each->lighting.material.diffuse = glm::vec3(0);
    const Image lit = studio_.draw(program_, diffuseOnly), unlit = studio_.draw(program_, dark);
    for (size_t i = 0; i < stray.pixels.size(); ++i) {
        const glm::ivec4 glare =
            glm::max(glm::ivec4(lit.pixels[i]) - glm::ivec4(unlit.pixels[i]), 0);
        stray.pixels[i] = glm::min(glm::ivec4(stray.pixels[i]) + glare, 255);
    }
    return stray;
}

Measurement Gauge::color(const Trial &trial, const Criteria &criteria) {
    const std::vector<Site> &sites = studio_.sites(trial.surface);
    const Image &reference = studio_.reference(trial), actual = studio_.draw(program_, trial);
    const auto attempt = [&](const Image &stray, const Mask &mask) {
        return compare(criteria.anyBrightness ? dimmedToMatch(reference, actual, stray, mask)
                                              : reference,
                       actual, stray, mask, criteria.expectsDarkness);
    };
    const Mask mask = maskOf(sites, criteria.where);
    Measurement plain = attempt(blank(), mask);
    if (plain.agrees) return plain;

    for (const Allowance allowance : {WithBlackLights, WithLightsBehind, WithBlackMaterial}) {
        if ((criteria.allowances & allowance) == 0) continue;
        const bool avoidHighlights =
            allowance == WithBlackMaterial && trial.lighting.material.specular == glm::vec3(0);
        Measurement allowed =
            attempt(strayLight(trial, allowance),
                    !avoidHighlights ? mask : maskOf(sites, [&](const Site &site) {
                        return criteria.where(site) && clearOfHighlights(site, trial.lighting);
                    }));
        if (allowed.agrees) return allowed;
    }
    return plain;
}

Measurement Gauge::alpha(const Trial &trial) {
    const Mask mask = maskOf(studio_.sites(trial.surface), Criteria().where);
    return compare(alphaAsGrey(studio_.reference(trial)),
                   alphaAsGrey(studio_.draw(program_, trial)), blank(), mask, false);
}

// Depth shows where the surface landed, whatever its colour.
Measurement Gauge::shape(const Trial &trial) {
    const std::vector<Site> &sites = studio_.sites(trial.surface);
    studio_.draw(program_, trial);
    const std::vector<float> depths = studio_.lastDepths();
    const auto grey = [](float depth) {
        return Pixel(uint8_t(255 * glm::clamp(1.5F * (1 - depth), 0.0F, 1.0F)));
    };
    Image expected = blank(), actual = blank();
    for (size_t i = 0; i < sites.size(); ++i) {
        expected.pixels[i] = grey(sites[i].depth);
        actual.pixels[i] = grey(depths[i]);
    }
    return compare(expected, actual, blank(), Mask(sites.size(), true), false);
}
