#include "advice.h"
#include "fitting.h"
#include "rows.h"

namespace {

const glm::vec3 someLight(0.4, 0.8, 0.6);

// Where it adds one colour to another, as in light + material.
bool addsColors(const Recipe &recipe) {
    bool light = false, material = false;
    for (const auto &[dial, base, power] : recipe.factors)
        (dial.isLightColor() ? light : material) |= power < 1;
    return light && material;
}

// It need only be alike all round. Whether it fades is its own choice.
void judgeOwnAmbient(Findings &found, const Criteria &where) {
    Subject &subject = found.subject;
    found.ambient = measureAmbient(subject, measuringTrial(found.sun()));
    Trial trial = found.diffuseTrial(Surface::Dome, found.sun());
    trial.lighting.color = trial.lighting.material.diffuse *= 0.5F;
    trial.lighting.lights[0].ambient = 0.7F * someLight;
    trial.withoutNormals = !found.passed(Row::Diffuse);
    const glm::vec3 color = ambientIn(subject, trial);

    Expectation even = found.equation.expect(trial);
    LitLight &light = even.lights[0];
    if (trial.withoutNormals) light.diffuse = glm::vec3(0);
    const float range = glm::distance(
        glm::vec3(light.position),
        subject.renderer.points(trial.surface).at(middlePixel(trial.surface)).position);
    light.ambient = color / fadeAt(range, light.attenuation);
    const Expectation fading = even;
    light.ambient = glm::vec3(0);
    even.glow = color;

    const Criteria criteria{where.where, NoStrayLight};
    Measurement seen = found.comparer.against(even, trial, criteria);
    // What a missing clamp takes from the unlit side is not this row's loss.
    seen.agrees = seen.agrees || seen.explain(Row::UnlitSide).slip == Slip::UnclampedFacing ||
                  found.comparer.against(fading, trial, criteria).agrees;
    if (brightness(color) < 1e-3F && (seen.agrees || seen.tooLittleShows))
        found.markAbsent(Row::Ambient);
    // With no shading to tell it from, a plain colour would pass for ambient light.
    else if ((seen.tooLittleShows || seen.agrees) &&
             (found.passed(Row::Diffuse) ||
              found.ambient.find([](const Dial &dial) { return dial.isOf("ambient"); }) != nullptr))
        found.record(Row::Ambient, {true});
    else if (found.mayJudge(Row::Ambient, Row::Diffuse))
        found.record(Row::Ambient, seen);
    if (addsColors(found.ambient) && found.passed(Row::Diffuse))
        found.failingLater[Row::Ambient] = {
            Mark::Fail, "",
            "The light's and the material's ambient colours are added, not multiplied."};
}

// Its material may be a white texture, and it may have a strength of its own. So this measures what
// it makes of a grey, and expects the same of a colour.
void judgeOwnSceneAmbient(Findings &found, const Trial &trial, const Criteria &criteria) {
    const auto under = [&](float grey) {
        Trial plain = trial;
        plain.lighting.sceneAmbient = glm::vec3(grey);
        return ambientIn(found.subject, plain);
    };
    const glm::vec3 share = (under(0.2F) - under(0)) / 0.2F;
    if (brightness(share) < 0.01F) return;
    Expectation expected = found.equation.expect(trial);
    expected.glow = share * trial.lighting.sceneAmbient;
    if (!found.record(Row::SceneAmbient, found.comparer.against(expected, trial, criteria))) return;
    const glm::vec3 ofMaterial = share / trial.lighting.material.ambient;
    const bool isGrey = std::abs(share.r - share.g) < 0.01F * share.r;
    found.sceneAmbientStrength = isGrey ? share : ofMaterial;
}

} // namespace

void judgeAmbientTerms(Findings &found) {
    // The diffuse colour differs, so using it by mistake shows. glColor may stand for the ambient.
    Trial base = found.unlitTrial(Surface::Dome, found.sun());
    base.lighting.color = base.lighting.material.ambient = {0.5, 0.3, 0.4};
    base.lighting.material.diffuse = {0.15, 0.45, 0.2};
    if (found.subject.hasOwnAmbient) base.lighting.material.diffuse = base.lighting.color;
    base.lighting.lights[0].diffuse = glm::vec3(1e-9); // on, for a pair that ignores its colour
    // If a black light still shines, the dark side may hold a fault of the diffuse term's.
    Criteria criteria;
    if (!found.passed(Row::LightColor))
        criteria.where = [light = found.expectedLight(base)](const SurfacePoint &point) {
            return point.facing(light) > 0.01F;
        };
    criteria.allowances = WithBlackLights | WithoutNormals;

    Trial ambient = base, scene = base, glowing = base;
    ambient.lighting.lights[0].ambient = someLight;
    scene.lighting.sceneAmbient = {0.6, 0.5, 0.8};
    glowing.lighting.material.emission = {0.15, 0.3, 0.22};
    if (found.subject.hasOwnAmbient)
        judgeOwnSceneAmbient(found, scene, criteria);
    else
        found.judge(Row::SceneAmbient, scene, criteria);
    found.judge(Row::Emission, glowing, criteria);
    if (found.subject.hasOwnAmbient) return judgeOwnAmbient(found, criteria);
    found.judge(Row::Ambient, ambient, criteria);

    // Other rows overlook a constant glow, so it is counted here.
    Trial dark = found.diffuseTrial(Surface::Wall, found.sun());
    dark.withoutNormals = true;
    if (!found.passed(Row::Diffuse)) dark.lighting.lights[0].diffuse = glm::vec3(0);
    if (!found.passed(Row::SceneAmbient)) dark.lighting.material.ambient = glm::vec3(0);
    const Measurement glow =
        found.comparer.against({}, dark, {Criteria().where, NoStrayLight, true});
    if (!glow.agrees && glow.shareNan == 0)
        found.verdict[Row::Ambient] = found.failure(
            glow, "",
            "There is ambient light when gl_LightSource[i].ambient is black, so a constant "
            "or another colour stands in for it.");
}

void judgeAlpha(Findings &found) {
    Trial trial = found.fullTrial(Surface::Dome, found.sun());
    trial.lighting.material.alpha = 0.6F;
    Measurement seen = found.comparer.alpha(trial, 0.6F);
    if (!seen.agrees && !found.subject.readsLightState) {
        // Two of its colours may each carry the alpha, or its input may be a transparency.
        for (const float alpha : {0.6F * 0.6F, 1 - 0.6F})
            if (found.comparer.alpha(trial, alpha).agrees) seen.agrees = true;
    }
    found.record(Row::Alpha, seen, "in alpha");
}
