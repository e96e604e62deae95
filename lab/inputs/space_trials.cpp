// World space or eye space: in the right ones, moving the camera and all else with it changes
// nothing.
#include "naming.h"
#include "trials.h"

#include <algorithm>

namespace {

enum Family { Normals = 1, Lights = 2, Eye = 4 };

Family familyOf(const Input &input) {
    if (input.is("normal-matrix")) return Normals;
    return input.is("eye-position") || input.is("to-eye") || input.is("from-eye") ? Eye : Lights;
}

} // namespace

void Trials::findSpaces() {
    // A shader that is wrong for one kind of light may be wrong there in any space.
    std::vector<Scene> all;
    for (const Scene &scene : scenes())
        if (likeness(stage_.shades(reading_, scene), stage_.diffuseTerm(scene)) > 0.8)
            all.push_back(scene);
    if (all.empty()) all = scenes();
    std::vector<Shades> expected;
    expected.reserve(all.size());
    for (const Scene &scene : all) expected.push_back(stage_.shades(reading_, scene));
    if (!followsTheLight(reading_) ||
        contrastOf(expected.front()) + contrastOf(expected.back()) < 0.02)
        return;
    stage_.draws = 0; // this matters more than any switch
    const Judge byDrift = [&](const Reading &reading) {
        double sum = 0;
        for (size_t i = 0; i < all.size(); ++i)
            sum += meanDifference(expected[i],
                                  stage_.shades(reading, TrialStage::fromElsewhere(all[i])));
        return sum;
    };
    const auto flip = [](Input &input) {
        input.space = input.space == Space::Eye ? Space::World : Space::Eye;
    };

    // First normals, lights and the eye as three wholes, and then each input by itself.
    std::vector<Change> changes;
    for (int families = 1; families <= (Normals | Lights | Eye); ++families)
        changes.emplace_back([=](Reading &reading) {
            for (Input &input : reading.inputs)
                if (hasOpenSpace(input) && (families & familyOf(input)) != 0) flip(input);
        });
    constexpr double noise = 0.0005;
    const Reading usual = reading_;
    choose(changes, byDrift, noise);
    for (const Input &example : inputsWhere(hasOpenSpace))
        choose({[&](Reading &reading) {
                   for (Input &input : reading.inputs)
                       if (withoutSubscripts(input.variable.name) ==
                           withoutSubscripts(example.variable.name))
                           flip(input);
               }},
               byDrift, noise);

    // A shader that mixes its spaces is wrong in all of them, and gets the usual ones.
    if (byDrift(reading_) > 0.35 * byDrift(usual)) reading_ = usual;

    // Left at zero, the eye's place is right only while the camera is at the origin.
    for (const Input &input : inputsWhere([](const Input &i) {
             return i.role == nullptr && !i.variable.isAttribute &&
                    i.variable.type == GL_FLOAT_VEC3;
         }))
        if (!reading_.has("eye-position"))
            choose({giving(input, roleNamed("eye-position"))}, byDrift, 4 * noise);
    for (const Input &input : inputsWhere(isOpenMatrix))
        choose(
            {giving(input, roleNamed("model")), giving(input, roleNamed("model-view")),
             giving(input, roleNamed("view"))},
            [&](const Reading &reading) { return byDrift(reading) + stage_.misplacement(reading); },
            4 * noise);
    for (Input &input : reading_.inputs)
        if (hasOpenSpace(input) && input.why != "trial") input.why += ", and a trial for its space";
}
