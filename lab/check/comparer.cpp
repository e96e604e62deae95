#include "comparer.h"

#include "lab/base/text.h"
#include "lab/image/difference.h"

#include <glm/common.hpp>

namespace {

constexpr int tolerance = 3;          // of 255
constexpr double strayPixels = 0.002; // the share that may be beyond it
// Two black pictures agree, and so do two white ones. So this many pixels must show the term.
constexpr int leastShowing = 200, leastStep = 12;

using Mask = std::vector<bool>;

Measurement compare(const Image &reference, const TrialPicture &drawn, const Image &stray,
                    const Mask &mask, bool expectsDarkness) {
    Measurement result;
    result.expected = result.actual = Image(reference.size);
    int judged = 0, off = 0, nans = 0, showing = 0;
    for (size_t i = 0; i < mask.size(); ++i) {
        if (!mask[i]) continue;
        const Pixel expected =
            glm::min(glm::ivec4(reference.pixels[i]) + glm::ivec4(stray.pixels[i]), 255);
        // Taking light away from the dark side is the unlit-side row's business.
        const Pixel actual =
            glm::max(drawn.image.pixels[i], expectsDarkness ? Pixel(0) : stray.pixels[i]);
        const int gap = colorDistance(expected, actual);
        ++judged;
        nans += drawn.undefined[i] ? 1 : 0;
        off += gap > tolerance || drawn.undefined[i] ? 1 : 0;
        showing += expectsDarkness || colorDistance(expected, stray.pixels[i]) >= leastStep ? 1 : 0;
        result.worst = std::max(result.worst, gap);
        result.expected.pixels[i] = expected;
        result.actual.pixels[i] = actual;
    }
    result.shareOff = double(off) / std::max(judged, 1);
    result.shareNan = double(nans) / std::max(judged, 1);
    result.tooLittleShows = result.shareOff <= strayPixels && showing < leastShowing;
    result.agrees = result.shareOff <= strayPixels && !result.tooLittleShows;
    return result;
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
bool clearOfHighlights(const SurfacePoint &point, const Lighting &lighting) {
    for (const Light &light : lighting.lights) {
        const glm::vec3 halfway =
            glm::normalize(point.toLight(light) - glm::normalize(point.position));
        if (light.diffuse != glm::vec3(0) &&
            glm::dot(glm::normalize(point.normal), halfway) > 0.93F)
            return false;
    }
    return true;
}

// Mirrored in a wall, a near light still reaches each point with the same cone and attenuation.
Light movedBehind(Light light, Surface surface) {
    if (surface == Surface::Wall && isNear(light)) {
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
    if (tooLittleShows) return "too little of this term shows";
    const auto percent = [](double share) {
        return rounded(std::max(100 * share, 1.0), 0) + "% of pixels";
    };
    if (shareNan > 0) return "NaN (not a number) in " + percent(shareNan);
    return "off by up to " + std::to_string(worst) + "/255, in " + percent(shareOff);
}

Light lightBehind(float w) {
    // Not straight behind, where a shader's halfway vector would be zero.
    const glm::vec3 direction = glm::normalize(glm::vec3(0.05, 0.03, -1));
    Light light;
    light.position = {direction * (w == 0 ? 1 : farAway), w};
    light.spotDirection = -direction;
    return light;
}

Image Comparer::strayLight(const Trial &trial, Allowance allowance) {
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
    Image stray = renderer_.draw(shader_, dark).image;
    if (allowance != WithBlackMaterial) return stray;

    for (Trial *each : {&diffuseOnly, &dark})
        each->lighting.color = each->lighting.material.diffuse = glm::vec3(0);
    const Image lit = renderer_.draw(shader_, diffuseOnly).image,
                unlit = renderer_.draw(shader_, dark).image;
    for (size_t i = 0; i < stray.pixels.size(); ++i) {
        const glm::ivec4 glare =
            glm::max(glm::ivec4(lit.pixels[i]) - glm::ivec4(unlit.pixels[i]), 0);
        stray.pixels[i] = glm::min(glm::ivec4(stray.pixels[i]) + glare, 255);
    }
    return stray;
}

Measurement Comparer::color(const Trial &trial, const Criteria &criteria) {
    if (tryTrianglesFirst && !trial.interpolated) {
        Trial quick = trial;
        quick.interpolated = true;
        if (Measurement result = colorAsDrawn(quick, criteria); result.agrees) return result;
    }
    return colorAsDrawn(trial, criteria);
}

Measurement Comparer::colorAsDrawn(const Trial &trial, const Criteria &criteria) {
    const std::vector<SurfacePoint> &points = renderer_.points(trial.surface);
    const TrialPicture &reference = renderer_.reference(trial),
                       drawn = renderer_.draw(shader_, trial);
    Mask mask(points.size());
    for (size_t i = 0; i < mask.size(); ++i)
        mask[i] = !reference.undefined[i] && !(nanIsBlamed && drawn.undefined[i]) &&
                  criteria.where(points[i]);
    const auto attempt = [&](const Image &stray) {
        return compare(criteria.anyBrightness
                           ? dimmedToMatch(reference.image, drawn.image, stray, mask)
                           : reference.image,
                       drawn, stray, mask, criteria.expectsDarkness);
    };
    Measurement plain = attempt(Image(drawn.image.size));
    if (plain.agrees || plain.tooLittleShows) return plain;

    for (const Allowance allowance : {WithBlackLights, WithLightsBehind, WithBlackMaterial}) {
        if ((criteria.allowances & allowance) == 0) continue;
        if (allowance == WithBlackMaterial && trial.lighting.material.specular == glm::vec3(0))
            for (size_t i = 0; i < mask.size(); ++i)
                mask[i] = mask[i] && clearOfHighlights(points[i], trial.lighting);
        Measurement allowed = attempt(strayLight(trial, allowance));
        if (allowed.agrees) return allowed;
        if (allowed.tooLittleShows && trial.surface == Surface::Hills) return allowed;
    }
    return plain;
}

Measurement Comparer::alpha(const Trial &trial) {
    const TrialPicture &reference = renderer_.reference(trial);
    const Image drawn = renderer_.draw(shader_, trial).image;
    Mask mask = reference.undefined;
    mask.flip();
    return compare(alphaAsGrey(reference.image), {alphaAsGrey(drawn), Mask(mask.size())},
                   Image(drawn.size), mask, true);
}

// Depth shows where the surface landed, whatever its colour.
Measurement Comparer::shape(const Trial &trial) {
    const std::vector<SurfacePoint> &points = renderer_.points(trial.surface);
    const std::vector<float> depths = renderer_.depths(shader_, trial);
    const auto grey = [](float depth) {
        return Pixel(uint8_t(255 * glm::clamp(1.5F * (1 - depth), 0.0F, 1.0F)));
    };
    const Image blank(glm::ivec2(pictureSide(trial.surface)));
    Image expected = blank, actual = blank;
    for (size_t i = 0; i < points.size(); ++i) {
        expected.pixels[i] = grey(points[i].depth);
        actual.pixels[i] = grey(depths[i]);
    }
    return compare(expected, {actual, Mask(points.size())}, blank, Mask(points.size(), true),
                   false);
}
