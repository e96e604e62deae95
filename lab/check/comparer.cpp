#include "comparer.h"

#include "lab/base/text.h"
#include "lab/image/difference.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace {

constexpr int tolerance = 3;          // of 255
constexpr double strayPixels = 0.002; // the share that may be beyond it
// Two black pictures agree, and so do two white ones. So this many pixels must show the term.
constexpr int leastShowing = 100, leastStep = 12;

using Mask = std::vector<bool>;

Mask maskOf(const std::vector<SurfacePoint> &points) {
    Mask mask;
    for (const SurfacePoint &point : points) mask.push_back(point.inside);
    return mask;
}

Measurement compare(const Image &reference, const TrialPicture &drawn, const Image &stray,
                    const Mask &mask, bool expectsDarkness) {
    Measurement result;
    result.expected = result.actual = Image(reference.size);
    int judged = 0, off = 0, nans = 0, showing = 0, tooBright = 0;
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
        tooBright += int(gap > tolerance &&
                         glm::dot(glm::vec3(actual) - glm::vec3(expected), glm::vec3(1)) > 0);
        showing += expectsDarkness || colorDistance(expected, stray.pixels[i]) >= leastStep ? 1 : 0;
        result.worst = std::max(result.worst, gap);
        result.expected.pixels[i] = expected;
        result.actual.pixels[i] = actual;
    }
    result.shareOff = double(off) / std::max(judged, 1);
    result.shareNan = double(nans) / std::max(judged, 1);
    result.shareTooBright = double(tooBright) / std::max(judged, 1);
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

// Whether some of the judged pixels, spread over the picture, are as the expectation says.
bool explains(const Expectation &expected, const std::vector<SurfacePoint> &points,
              const Mask &mask, const Image &actual, const Image &stray, Row row) {
    const size_t step = points.size() / 2000 * 2 + 1;
    int showing = 0, off = 0;
    for (size_t i = 0; i < points.size() && off <= 2; i += step) {
        const auto color = mask[i] ? referenceColor(points[i], expected) : std::nullopt;
        if (!color) continue;
        const glm::vec3 sum =
            glm::clamp(255.0F * *color + glm::vec3(stray.pixels[i]), 0.0F, 255.0F);
        showing += int(colorDistance(Pixel(sum, 255), stray.pixels[i]) >= leastStep);
        // A missing clamp on N.L may come with any other slip.
        const Pixel seen =
            row == Row::UnlitSide ? actual.pixels[i] : glm::max(actual.pixels[i], stray.pixels[i]);
        off += int(colorDistance(Pixel(sum + 0.5F, 255), seen) > tolerance);
    }
    return off <= 2 && (showing > 12 || row == Row::UnlitSide);
}

Expectation withSlipThat(Expectation expected, Row row,
                         const std::function<bool(const Expectation &)> &fits) {
    if (fits(expected)) return {}; // the error is in too few pixels to tell
    expected.renormalize = false;
    if (fits(expected)) return expected;
    for (const SlipInfo &info : slips())
        for (const bool renormalize : {true, false})
            for (const bool worksInWorld : {false, true}) {
                expected.slip = info.slip;
                expected.renormalize = renormalize;
                expected.worksInWorld = worksInWorld;
                if (info.row == row && fits(expected)) return expected;
            }
    return {};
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
    const char *way = "off";
    if (shareTooBright < shareOff / 20) way = "too dark";
    if (shareTooBright > shareOff * 19 / 20) way = "too bright";
    return way + (" by up to " + std::to_string(worst)) + "/255, in " + percent(shareOff);
}

Image Comparer::strayLight(Trial trial, Allowance allowance) {
    if (allowance != OwnAmbient) {
        trial.lighting.material.emission = trial.lighting.sceneAmbient = glm::vec3(0);
        // Still on, so that each keeps its place.
        for (Light &light : trial.lighting.lights)
            if (isOn(light)) light.ambient = glm::vec3(1e-9);
    }
    if (allowance == WithBlackLights)
        for (Light &light : trial.lighting.lights) light.diffuse = light.specular = glm::vec3(0);
    trial.withoutNormals = allowance != WithBlackLights;
    trial.muted = trial.muted || trial.withoutNormals;
    return subject_.picture(trial).image;
}

Measurement Comparer::color(const Trial &trial, const Criteria &criteria) {
    const Expectation expected = equation_.expect(trial);
    if (tryTrianglesFirst && !trial.interpolated) {
        Trial quick = trial;
        quick.interpolated = true;
        if (Measurement result = against(expected, quick, criteria); result.agrees) return result;
    }
    return against(expected, trial, criteria);
}

Measurement Comparer::against(Expectation expected, const Trial &trial, const Criteria &criteria) {
    std::vector<Image> strays = {Image(glm::ivec2(pictureSide(trial.surface)))};
    const bool allowsOwn = subject_.hasOwnAmbient && (criteria.allowances & OwnAmbient) != 0;
    if (criteria.onlyHighlight || allowsOwn) {
        Trial matt = trial;
        matt.muted = true;
        strays[0] =
            criteria.onlyHighlight ? subject_.picture(matt).image : strayLight(trial, OwnAmbient);
        expected.glow = glm::vec3(0);
        for (LitLight &light : expected.lights) {
            light.ambient = glm::vec3(0);
            if (criteria.onlyHighlight) light.diffuse = glm::vec3(0);
        }
    }
    const std::vector<SurfacePoint> &points = subject_.renderer.points(trial.surface);
    const TrialPicture &reference = subject_.renderer.reference(trial.surface, expected),
                       drawn = subject_.picture(trial);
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
    Measurement best = attempt(strays[0]);
    for (const Allowance allowance : {WithoutNormals, WithBlackLights}) {
        if (best.agrees || best.tooLittleShows) return best;
        if ((criteria.allowances & allowance) == 0 || criteria.onlyHighlight) continue;
        Measurement allowed = attempt(strays.emplace_back(strayLight(trial, allowance)));
        const bool counts = !allowed.tooLittleShows || trial.surface == Surface::Hills;
        if (counts && allowed.shareOff < best.shareOff) best = std::move(allowed);
    }
    best.explain = [&points, expected, mask, strays, actual = drawn.image](Row row) {
        return withSlipThat(expected, row, [&](const Expectation &candidate) {
            return std::any_of(strays.begin(), strays.end(), [&](const Image &stray) {
                return explains(candidate, points, mask, actual, stray, row);
            });
        });
    };
    return best;
}

Measurement Comparer::alpha(const Trial &trial, float expected) {
    const Image drawn = subject_.picture(trial).image;
    const Mask mask = maskOf(subject_.renderer.points(trial.surface));
    Image even = drawn;
    std::fill(even.pixels.begin(), even.pixels.end(), Pixel(uint8_t(std::lround(255 * expected))));
    return compare(even, {alphaAsGrey(drawn), Mask(mask.size())}, Image(drawn.size), mask, true);
}

Measurement Comparer::gamma(const Trial &trial) {
    const Image undone = subject_.picture(trial).image;
    const float gamma = std::exchange(subject_.gamma, 1);
    const TrialPicture drawn = subject_.picture(trial);
    subject_.gamma = gamma;
    return compare(undone, drawn, Image(undone.size),
                   maskOf(subject_.renderer.points(trial.surface)), false);
}

// Depth shows where the surface landed, whatever its colour.
Measurement Comparer::shape(const Trial &trial) {
    const std::vector<SurfacePoint> &points = subject_.renderer.points(trial.surface);
    std::vector<float> depths;
    subject_.colors(trial, &depths);
    const bool setsDepth = subject_.pair.reads("gl_FragDepth");
    const auto grey = [&](float depth) {
        if (setsDepth) return Pixel(depth < 1 ? 255 : 0);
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
