#include "lab/image/difference.h"
#include "random_scene.h"
#include "rows.h"

#include <algorithm>

namespace {

// A later clamp turns a NaN into black or white, so those count where clamping the root changes
// them.
std::vector<bool> nansIn(const Trial &trial, Subject &subject, Measurement &pictures) {
    subject.switches.clampsRoots = true;
    const TrialPicture mended = subject.picture(trial);
    subject.switches.clampsRoots = false;
    const TrialPicture raw = subject.picture(trial);
    std::vector<bool> nans(raw.undefined.size());
    for (size_t i = 0; i < nans.size(); ++i) {
        const Pixel pixel = raw.image.pixels[i];
        const bool extreme =
            colorDistance(pixel, Pixel(0)) == 0 || colorDistance(pixel, Pixel(255)) == 0;
        nans[i] =
            !mended.undefined[i] &&
            (raw.undefined[i] || (extreme && colorDistance(pixel, mended.image.pixels[i]) > 8));
    }
    pictures.expected = mended.image;
    pictures.actual = raw.image;
    pictures.shareOff = pictures.shareNan =
        double(std::count(nans.begin(), nans.end(), true)) / double(nans.size());
    return nans;
}

std::string adviceOnNans(const std::vector<bool> &nans, const std::vector<SurfacePoint> &points) {
    std::string advice = "It takes a power or a root of a negative number. Clamp that to 0 first.";
    for (size_t i = 0; i < nans.size(); ++i)
        if (nans[i] && glm::dot(points[i].normal, points[i].position) < 0) return advice;
    return advice +
           " It shows only where a normal faces away from the eye: along a model's outline, "
           "and inside an open one.";
}

} // namespace

void lookForNan(Findings &found) {
    Subject &subject = found.subject;
    if (glGetUniformLocation(subject.guarded.program().id(), "labFloor") < 0) return;
    for (int number = 0; number < 12; ++number) {
        Trial trial = randomScene(number, {0, 1, 2});
        if (!subject.readsLightState) trial = asHostsGiveIt(randomScene(number, {0}), {});
        Measurement measurement, turned;
        const std::vector<bool> nans = nansIn(trial, subject, measurement);
        if (measurement.shareNan < 0.005) continue;
        // Classic lighting takes powers in two places. Only a cone's moves with the cone.
        for (Light &light : trial.lighting.lights) light.spotDirection *= -1;
        const std::vector<bool> moved = nansIn(trial, subject, turned);
        size_t stayed = 0, either = 0;
        for (size_t i = 0; i < nans.size(); ++i) {
            stayed += nans[i] && moved[i] ? 1 : 0;
            either += nans[i] || moved[i] ? 1 : 0;
        }
        const bool hasCone = subject.readsLightState || subject.reading.has("spot-exponent");
        found.failingLater[hasCone && stayed <= either * 9 / 10 ? Row::Spot : Row::Specular] =
            found.failure(measurement, "",
                          adviceOnNans(nans, subject.renderer.points(trial.surface)));
        subject.switches.clampsRoots = true;
        return;
    }
}
