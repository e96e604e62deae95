// With no matrix, a fine mesh and a white light of either kind, nothing else can go wrong.
#include "advice.h"
#include "fitting.h"
#include "rows.h"

#include <algorithm>

namespace {

bool hasLightOfItsOwn(Subject &subject) {
    Trial trial = withColorsHeld(subject, measuringTrial(directionalLight()));
    trial.muted = true;
    const Colors first = subject.colors(trial);
    for (const Light &light : {directionalLight({-1, -0.3, 0.5}), pointLight()}) {
        trial.lighting.lights[0].position = light.position;
        trial.lighting.lights[0].spotDirection = light.spotDirection;
        if (subject.colors(trial) != first) return false;
    }
    return true;
}

// A picture cannot tell a direction from a point far away, so the window's reading may have one
// type for both. A wide cone hides a spotlight's in the same way.
void findTypeCodes(Findings &found) {
    std::array<float, 3> &codes = found.subject.reading.typeCodes;
    const auto choose = [&](LightKind kind, const std::function<bool()> &works) {
        const float first = codes.at(size_t(kind));
        for (const float code : {first, 0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
            codes.at(size_t(kind)) = code;
            found.subject.findHighlights(); // each type may have its own
            found.equation.forget();
            if (works()) return true;
        }
        codes.at(size_t(kind)) = first;
        return false;
    };
    const auto toSun = [&]() -> const Response & {
        return found.equation.responseTo(measuringTrial(directionalLight()));
    };
    if (!choose(LightKind::Directional, [&] { return toSun().diffuseIs == Response::Right; }))
        choose(LightKind::Directional, [&] { return toSun().diffuseSlip != Slip::None; });
    choose(LightKind::Spot, [&] {
        Trial wide = measuringTrial(pointLight()), narrow = wide;
        wide.lighting.lights[0].spotCutoff = 80;
        narrow.lighting.lights[0].spotCutoff = 10;
        return found.subject.mattColors(wide) != found.subject.mattColors(narrow);
    });
}

// Leaves the kind of light, and the gamma, that make the pair's shading Lambert's.
bool findLambert(Findings &found) {
    for (const float gamma : {1.0F, 2.2F, 2.0F, 1 / 2.2F}) {
        found.subject.gamma = gamma;
        found.equation.forget();
        for (const float w : {0.0F, 1.0F}) {
            found.sunW = w;
            if (found.sunResponse().diffuseIs == Response::Right) return true;
            // Which way a direction points is the program's choice, even in a light's position.
            Reading &reading = found.subject.reading;
            if (w == 0 && found.sunResponse().diffuseSlip == Slip::FlippedLight &&
                reading.has("light-position") &&
                found.equation.responseTo(found.diffuseTrial(Surface::Dome, pointLight()))
                        .diffuseIs == Response::Right) {
                reading.sunPointsAway = true;
                found.equation.forget();
                if (found.sunResponse().diffuseIs == Response::Right) return true;
            }
        }
    }
    found.subject.gamma = 1;
    found.equation.forget();
    return false;
}

// Whether the pair's own fall-off leaves too little of a distant light.
bool fadesAway(Findings &found) {
    const LitLight far = found.expectedLight(measuringTrial(found.sun()));
    const auto isLost = [](const glm::vec3 &color, const glm::vec3 &fallOff, float least) {
        const float left = fadeAt(farAway, fallOff);
        return left < 0.5F && brightness(color) * left < least;
    };
    return isLost(far.diffuse, far.attenuation, 0.05F) ||
           (brightness(far.specular) > 0 &&
            isLost(far.specular, far.highlightFallOff.value_or(far.attenuation), 0.02F));
}

// With the given light out of the way, any shading is from lights that are constants.
bool isShadedAnyway(Findings &found) {
    const Trial trial = measuringTrial(lightBehind(found.sunW));
    const Colors lit = found.subject.mattColors(trial), unlit = found.subject.unlitColors(trial);
    for (size_t i = 0; i < lit.size(); ++i)
        if (brightness(lit[i] - unlit[i]) > 0.01F) return true;
    return false;
}

void explainFailure(Findings &found) {
    // Of the two kinds of light, the one that it comes nearer with.
    std::optional<Measurement> best;
    Slip slip = Slip::None;
    float bestW = 0;
    bool isFlat = true;
    for (const float w : {0.0F, 1.0F}) {
        found.sunW = w;
        const Response &response = found.sunResponse();
        Criteria criteria;
        if (response.diffuseSlip == Slip::HalfLambert) criteria.allowances = NoStrayLight;
        const Measurement seen =
            found.comparer.color(found.diffuseTrial(Surface::Dome, found.sun()), criteria);
        isFlat = isFlat && response.diffuseIs == Response::Missing;
        if (slip != Slip::None ||
            (best && response.diffuseSlip == Slip::None && seen.shareOff >= best->shareOff))
            continue;
        best = seen;
        bestW = w;
        slip = response.diffuseSlip;
    }
    found.sunW = bestW;
    found.showsNoShading = isFlat;
    const Pair &pair = found.subject.pair;
    if (isFlat && !pair.reads("dot")) {
        found.markAbsent(Row::Diffuse);
    } else if (!isFlat && slip == Slip::None && !found.equation.fixedIn &&
               isLambertAtOneDistance(found.subject)) {
        found.hasOddFallOff = true;
        found.verdict[Row::Diffuse] = {Mark::Pass, "at one distance"};
        found.verdict[Row::Attenuation] = {
            Mark::Fail, "", "The light changes with distance, but not as 1/(k0 + k1*d + k2*d*d)."};
    } else if (!isFlat && slip == Slip::None && !found.subject.readsLightState &&
               isShadedAnyway(found)) {
        found.verdict.reason = "this pair is shaded even with its light out of the way, and not as "
                               "by one constant light, so it cannot be checked";
    } else {
        found.verdict[Row::Diffuse] = found.failure(
            *best, "",
            isFlat ? "No diffuse light shows: nothing that is drawn depends on the normal."
                   : adviceOn(slip, found.subject));
    }
}

// A lone matrix has to take the model all the way to the screen, whatever it is called.
bool hasOnlyCombinedMatrix(const Subject &subject) {
    const std::vector<Input> &inputs = subject.reading.inputs;
    const auto isMatrix = [](const Input &input) {
        return input.variable.kind == Variable::Matrix;
    };
    return !subject.reading.hasModel ||
           (std::count_if(inputs.begin(), inputs.end(), isMatrix) == 1 &&
            subject.reading.has("model-view-projection") &&
            !subject.pair.reads("gl_NormalMatrix") && !subject.pair.reads("gl_ModelViewMatrix"));
}

void findHardestPose(Findings &found) {
    std::optional<Space> &fixedIn = found.equation.fixedIn;
    const Reading &reading = found.subject.reading;
    const auto agrees = [&] {
        return found.comparer.color(found.diffuseTrial(Surface::Dome, found.sun())).agrees;
    };
    if (fixedIn) {
        // A light that turns with the model is a normal that does not, unless it cannot.
        const bool knowsWorld = reading.has("model") && reading.hasView;
        found.pose = Pose::Turned;
        for (const Space space : {Space::Eye, Space::World, Space::Object})
            if (fixedIn = space;
                (space != Space::Object || hasOnlyCombinedMatrix(found.subject)) && agrees())
                return;
        fixedIn = knowsWorld ? Space::World : Space::Eye;
    }
    for (const Pose pose : {Pose::Turned, Pose::Moved})
        if (found.pose = pose; agrees()) return;
    found.pose = Pose::None;
}

} // namespace

void judgeDiffuse(Findings &found) {
    Subject &subject = found.subject;
    if (hasLightOfItsOwn(subject)) found.equation.fixedIn = Space::Eye;
    if (subject.reading.has("light-type")) findTypeCodes(found);
    if (!findLambert(found)) return explainFailure(found);

    const auto trial = [&] { return found.diffuseTrial(Surface::Dome, found.sun()); };
    if (found.sunW == 1 && (fadesAway(found) || !found.comparer.color(trial()).agrees))
        found.sunRange = 4;

    const Measurement seen = found.comparer.color(trial());
    const Dial *stranger = found.sunResponse().diffuse.find(
        [](const Dial &dial) { return dial.isOf("ambient") || dial.isOf("specular"); });
    if (seen.tooLittleShows && stranger != nullptr)
        found.verdict[Row::Diffuse] = {Mark::Fail, "",
                                       "The diffuse term is multiplied by " + stranger->name + "."};
    if (!found.record(Row::Diffuse, seen)) return;
    if (const float gamma = subject.gamma; gamma != 1)
        found.failingLater[Row::Diffuse] = found.failure(
            found.comparer.gamma(trial()), "",
            "Gamma: the colour is raised to the power " +
                (gamma > 1 ? "1/" + inShort(gamma) : inShort(1 / gamma)) +
                ", which OpenGL's lighting does not do. The other rows are judged without it.");
    findHardestPose(found);
}
