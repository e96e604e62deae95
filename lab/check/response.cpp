#include "response.h"

#include "fitting.h"
#include "lab/inputs/roles.h"

#include <algorithm>
#include <utility>

namespace {

// Not where the shader has clamped its colour.
bool isUsable(const glm::vec4 &color) {
    return glm::all(glm::lessThan(glm::abs(glm::vec3(color)), glm::vec3(1e30F))) &&
           glm::all(glm::greaterThan(glm::abs(glm::vec3(color) - 1.0F), glm::vec3(1e-6F)));
}

class Measurer {
  public:
    Measurer(Subject &subject, const Trial &trial, int index, bool isFixed)
        : subject_(subject), trial_(trial), index_(index), isFixed_(isFixed) {
        response_.light = {trial.lighting.lights.at(index)};
        if (isFixed) trial_.surface = Surface::Ball;
        trial_.lighting.lights.at(index).ambient = glm::vec3(0);
    }

    Response run() {
        findDiffuse();
        findHighlight();
        if (response_.diffuseIs == Response::Right || response_.highlightIs == Response::Right)
            findRecipes();
        if (response_.diffuseIs == Response::Right) findGivenFallOff();
        return response_;
    }

    bool isLambertWithoutFading() {
        return fitDiffuse(diffuseIn(trial_), response_.light, Slip::None, false);
    }

  private:
    // What `more` has over `less`.
    Samples samplesOf(const Trial &trial, const Colors &more, const Colors &less) const {
        const glm::vec4 light =
            isFixed_ ? response_.light.position : trial.lighting.lights.at(index_).position;
        const std::vector<SurfacePoint> &points = subject_.renderer.points(trial.surface);
        Samples samples;
        for (size_t i = 0; i < points.size(); ++i)
            if (points[i].inside && isUsable(more[i]) && isUsable(less[i]))
                samples.push_back({&points[i], more[i] - less[i], light});
        return samples;
    }

    Samples diffuseIn(const Trial &trial) {
        return samplesOf(trial, subject_.mattColors(trial), subject_.unlitColors(trial));
    }

    Samples highlightIn(const Trial &trial) {
        return samplesOf(trial, subject_.colors(trial), subject_.mattColors(trial));
    }

    // The same light, in another direction from the stage's centre.
    Trial movedTo(glm::vec3 offset) const {
        Trial trial = withColorsHeld(subject_, trial_);
        Light &light = trial.lighting.lights.at(index_);
        light.position = light.position.w == 0 ? glm::vec4(glm::normalize(offset), 0)
                                               : glm::vec4(stageCentre + offset, 1);
        light.spotDirection = -glm::normalize(offset);
        return trial;
    }

    bool fitsAtManyRanges(Samples samples, LitLight &light, const glm::vec3 &given) {
        for (const float range : {14.0F, 60.0F, 1000.0F}) {
            Trial trial = movedTo(range * sunDirection);
            trial.lighting.lights.at(index_).attenuation = given;
            const Samples more = diffuseIn(trial);
            samples.insert(samples.end(), more.begin(), more.end());
        }
        return fitDiffuse(samples, light, Slip::None, true);
    }

    bool isLambert(const Samples &samples) {
        LitLight &light = response_.light;
        if (isFixed_) return fitPlace(samples, light, Slip::None);
        return (light.position.w != 0 && fitDiffuse(samples, light, Slip::None, true) &&
                fitsAtManyRanges(samples, light, Light().attenuation)) ||
               fitDiffuse(samples, light, Slip::None, false);
    }

    // These need the unlit side too.
    Slip slipInDiffuse(bool isLambertWhereLit) {
        Trial trial = trial_;
        trial.surface = Surface::Ball;
        const Samples samples = diffuseIn(trial);
        LitLight light = response_.light;
        const auto fits = [&](Slip slip) {
            return fitDiffuse(samples, light, slip,
                              light.position.w != 0 && slip != Slip::LongLight);
        };
        if (isLambertWhereLit && fits(Slip::AbsoluteFacing)) return Slip::AbsoluteFacing;
        if (isLambertWhereLit) {
            // Half of the light is there with no normal, and goes again on the unlit side.
            const glm::vec3 unlit = ambientIn(subject_, trial);
            const glm::vec3 share = unlit / response_.light.diffuse;
            const bool isHalf = glm::all(glm::lessThan(glm::abs(share - 1.0F), glm::vec3(0.01F)));
            const bool goesNegative =
                std::any_of(samples.begin(), samples.end(), [&](const Sample &sample) {
                    return brightness(sample.color) < -0.9F * brightness(unlit);
                });
            return isHalf && goesNegative ? Slip::HalfLambert : Slip::None;
        }
        if (isFixed_ ? fitPlace(samples, light, Slip::FlippedLight) : fits(Slip::FlippedLight))
            return Slip::FlippedLight;
        return !isFixed_ && fits(Slip::LongLight) ? Slip::LongLight : Slip::None;
    }

    void findDiffuse() {
        const Samples samples = diffuseIn(trial_);
        const bool isRight = isLambert(samples);
        response_.diffuse.base = response_.light.diffuse;
        if (!isRight) response_.light.attenuation = Light().attenuation;
        response_.diffuseSlip = slipInDiffuse(isRight);
        if (isRight && response_.diffuseSlip == Slip::None)
            response_.diffuseIs = Response::Right;
        else if (response_.diffuseSlip != Slip::None || brightestOf(samples) > 1e-4F)
            response_.diffuseIs = Response::Wrong;
    }

    bool findKind(const Samples &samples, Slip slip) {
        for (const Highlight kind :
             {Highlight::Blinn, Highlight::BlinnLocal, Highlight::PhongLocal, Highlight::Phong}) {
            response_.light.highlight = kind;
            if (fitHighlight(samples, response_.light, slip)) return true;
        }
        return false;
    }

    // The highlight may be right, but for fading when the diffuse term does not, or the reverse. It
    // covers too little of the surface to show that without a second distance.
    bool findOwnFallOff(Samples samples) {
        LitLight &light = response_.light;
        if (isFixed_ || !isNear(light)) return false;
        const Samples further =
            highlightIn(movedTo(3.0F * (glm::vec3(light.position) - stageCentre)));
        samples.insert(samples.end(), further.begin(), further.end());
        if (findKind(samples, Slip::None)) return true;
        for (const glm::vec3 &fallOff :
             {glm::vec3(1, 0, 0), glm::vec3(0, 0, 1), glm::vec3(0, 1, 0)})
            if (light.highlightFallOff = fallOff; findKind(samples, Slip::None)) return true;
        light.highlightFallOff.reset();
        return false;
    }

    bool findShape(const Samples &samples) {
        if (findOwnFallOff(samples) || findKind(samples, Slip::None)) return true;
        for (const Slip slip :
             {Slip::FlippedViewer, Slip::ScaledByFacing, Slip::AbsoluteAim, Slip::LongViewer,
              Slip::LongHalfway, Slip::HalfVector, Slip::RayAgainstNormal, Slip::RayAgainstLight})
            if (findKind(samples, slip)) {
                response_.highlightSlip = slip;
                return true;
            }
        return false;
    }

    void findHighlight() {
        Trial trial = trial_;
        Samples samples = highlightIn(trial);
        const float faint = 1e-3F * std::clamp(brightness(response_.light.diffuse), 0.01F, 1.0F);
        if (brightestOf(samples) < faint) {
            trial = movedTo(9.0F * nearTheEye);
            trial.surface = Surface::Hills;
            samples = highlightIn(trial);
            if (brightestOf(samples) < faint / 10) return;
        }
        const float most = brightestOf(samples);
        const auto isBright = [&](const Sample &sample) {
            return brightness(sample.color) > most / 20;
        };
        if (trial.surface == Surface::Sample &&
            std::count_if(samples.begin(), samples.end(), isBright) < 25) {
            trial.surface = Surface::Dome; // so narrow a highlight needs more pixels
            samples = highlightIn(trial);
        }
        response_.highlightIs = Response::Wrong;
        if (!findShape(samples)) return;
        if (response_.highlightSlip == Slip::None) {
            response_.highlightIs = Response::Right;
            response_.specular.base = response_.light.specular;
            findExponent(trial);
        } else if (response_.highlightSlip == Slip::FlippedViewer) {
            // A flipped R makes the same picture, but then turning the ray mends it.
            subject_.switches.turnsRays = true;
            LitLight mended = response_.light;
            if (fitHighlight(highlightIn(trial), mended, Slip::None))
                response_.highlightSlip = Slip::FlippedRay;
            subject_.switches.turnsRays = false;
        }
    }

    void findExponent(Trial trial) {
        const auto isAbout = [](float a, float b) { return std::abs(a - b) < 0.01F * b; };
        const LitLight &first = response_.light;
        LitLight second = first;
        const float given = std::exchange(trial.lighting.material.shininess, 5);
        const bool keepsStrength = fitHighlight(highlightIn(trial), second, Slip::None) &&
                                   isAbout(brightness(second.specular), brightness(first.specular));
        if (keepsStrength && isAbout(first.shininess, given) && isAbout(second.shininess, 5))
            return;
        response_.exponent = keepsStrength && isAbout(first.shininess, second.shininess)
                                 ? Response::Constant
                                 : Response::Derived;
    }

    // One pixel is enough: the lit one with the most highlight.
    void findRecipes() {
        const Samples samples = highlightIn(trial_);
        const auto worth = [&](const Sample &sample) {
            const float facing = sample.point->facing(response_.light);
            return facing < 0.1F ? -1 : brightness(sample.color) + 1e-6F * facing;
        };
        const auto best =
            std::max_element(samples.begin(), samples.end(),
                             [&](const Sample &a, const Sample &b) { return worth(a) < worth(b); });
        if (best == samples.end()) return;
        Trial onePixel = trial_;
        const int pixel = onePixel.onlyPixel =
            int(best->point - subject_.renderer.points(trial_.surface).data());
        findFactors(subject_, onePixel, index_, {&response_.diffuse, &response_.specular},
                    [&](const Trial &trial) {
                        const float whole = brightness(subject_.colors(trial)[pixel]);
                        const float matt = brightness(subject_.mattColors(trial)[pixel]);
                        return std::vector<double>{
                            matt - brightness(subject_.unlitColors(trial)[pixel]),
                            response_.highlightIs == Response::Right ? whole - matt : 0};
                    });
    }

    void findGivenFallOff() {
        const Scene scene = subject_.sceneFor(trial_);
        const int slot = InputValues(subject_.reading, scene).slotOf(index_);
        glm::bvec3 isGiven(subject_.readsLightState &&
                           response_.light.attenuation == Light().attenuation);
        for (const Input &input : subject_.reading.inputs)
            if ((input.slot < 0 || input.slot == slot) &&
                subject_.pinned.count(input.variable.name) == 0)
                isGiven |=
                    glm::bvec3(input.is("attenuation")) |
                    glm::bvec3(input.is("constant-attenuation"), input.is("linear-attenuation"),
                               input.is("quadratic-attenuation"));
        for (int i = 0; i < 3; ++i) response_.givenFallOff[i][i] = float(isGiven[i]);
        response_.ownFallOff = response_.light.attenuation - response_.givenFallOff[0];

        // No name says whether a lone coefficient is for the distance or its square.
        LitLight light = response_.light;
        if (isGiven == glm::bvec3(false, true, false) && light.position.w != 0 &&
            fitsAtManyRanges({}, light, {1, 0.01, 0}) &&
            std::abs(light.attenuation.z - 0.01F) < 1e-3F)
            response_.givenFallOff[1] = {0, 0, 1};
    }

    Subject &subject_;
    Trial trial_;
    int index_;
    bool isFixed_;
    Response response_;
};

} // namespace

Response measureResponse(Subject &subject, const Trial &trial, int index, bool isFixed) {
    return Measurer(subject, trial, index, isFixed).run();
}

bool isLambertAtOneDistance(Subject &subject) {
    Trial trial = measuringTrial(pointLight());
    trial.surface = Surface::Bowl;
    return Measurer(subject, trial, 0, false).isLambertWithoutFading();
}

glm::vec3 ambientIn(Subject &subject, Trial trial) {
    trial.onlyPixel = middlePixel(trial.surface);
    return subject.unlitColors(trial).at(trial.onlyPixel);
}

Recipe measureAmbient(Subject &subject, const Trial &trial) {
    Recipe ambient{ambientIn(subject, trial), {}};
    findFactors(subject, trial, 0, {&ambient}, [&](const Trial &each) {
        return std::vector<double>{brightness(ambientIn(subject, each))};
    });
    return ambient;
}
