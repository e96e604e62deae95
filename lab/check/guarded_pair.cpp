#include "guarded_pair.h"

#include "lab/image/difference.h"
#include "random_scene.h"

#include <algorithm>

namespace {

constexpr float noFloor = -3e38F;

const std::string cosineGuard = R"(uniform float labAsDriver;
#define labCosine(light) (labAsDriver == 0.0 && light.spotCutoff == 180.0 ? -1.0 : light.spotCosCutoff)
)";

const std::string nanGuard = R"(uniform float labFloor;
#define pow(x, y) pow(max(x, labFloor), y)
#define sqrt(x) sqrt(max(x, labFloor))
#define log(x) log(max(x, labFloor))
#define log2(x) log2(max(x, labFloor))
)";

ShaderSource guarded(ShaderSource source, const std::string &guards) {
    source.text = Code(source.text).withMemberAsCall("spotCosCutoff", "labCosine");
    return withDeclarations(source, guards);
}

} // namespace

GuardedPair::GuardedPair(const FedPair &pair) : pair_(pair) {
    for (const std::string &guards : {cosineGuard + nanGuard, cosineGuard}) {
        try {
            guarded_.init(
                {guarded(pair.sources().vert, guards), guarded(pair.sources().frag, guards)});
            return;
        } catch (const std::runtime_error &) {
            // A uniform cannot stand in a constant, such as sqrt(2.0). Do with fewer guards.
        }
    }
}

void GuardedPair::set(const char *uniform, float value) const {
    program().bind();
    glUniform1f(glGetUniformLocation(program().id(), uniform), value);
    program().unbind();
}

// A later clamp turns a NaN into black or white, so those count where the floor changes them.
std::vector<bool> GuardedPair::nansIn(const Trial &trial, TrialRenderer &renderer,
                                      Measurement &pictures) const {
    set("labFloor", 0);
    const TrialPicture mended = renderer.draw(shader(), trial);
    set("labFloor", noFloor);
    const TrialPicture raw = renderer.draw(shader(), trial);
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

void GuardedPair::lookForNan(TrialRenderer &renderer) {
    if (glGetUniformLocation(program().id(), "labFloor") < 0) return;
    for (int number = 0; number < 12 && !nan_; ++number) {
        Trial trial = randomScene(number, {0, 1, 2});
        Measurement measurement, turned;
        const std::vector<bool> nans = nansIn(trial, renderer, measurement);
        if (measurement.shareNan < 0.005) continue;
        // Classic lighting takes powers in two places. Only a cone's moves with the cone.
        for (Light &light : trial.lighting.lights) light.spotDirection *= -1;
        const std::vector<bool> moved = nansIn(trial, renderer, turned);
        size_t stayed = 0, either = 0;
        for (size_t i = 0; i < nans.size(); ++i) {
            stayed += nans[i] && moved[i] ? 1 : 0;
            either += nans[i] || moved[i] ? 1 : 0;
        }
        nan_.emplace(stayed > either * 9 / 10 ? Row::Specular : Row::Spot, measurement);
    }
    set("labFloor", nan_ ? 0 : noFloor);
}

void GuardedPair::conclude(Findings &found) const {
    if (nan_) {
        found.verdict[nan_->first].mark = Mark::Skipped; // so that this is the fault that it names
        found.record(nan_->first, nan_->second, "from a power or root of a negative number");
    }
    if (!found.passed(Row::Spot)) return;
    Light light = Findings::pointLight();
    light.spotDirection *= -1;
    set("labAsDriver", 1);
    if (!found.comparer.color(found.diffuseTrial(Surface::Dome, light)).agrees)
        found.verdict[Row::Spot].detail =
            "right by the specification, but this driver's spotCosCutoff is not -1 at a "
            "cutoff of 180, so here it draws a cone. Testing spotCutoff works everywhere";
}
