// Which way a direction points, and how switches stand: the model must look lit.
#include "naming.h"
#include "trials.h"

#include <algorithm>

// How much of its light a lamp keeps at three times the distance.
double Trials::shareLeftFarOff(const Reading &reading) {
    Scene scene = stage_.scene(LightKind::Point);
    const double nearBy = contrastOf(stage_.shades(reading, scene));
    glm::vec4 &position = scene.lighting.lights[0].position;
    position += 2.0F * (position - glm::vec4(scene.centre, 1));
    return contrastOf(stage_.shades(reading, scene)) / std::max(nearBy, 0.001);
}

void Trials::findTypeCodes() {
    for (size_t kind = 0; kind < reading_.typeCodes.size(); ++kind) {
        // A cone is better than none only once its axis and its angle are right as well.
        std::vector<Input> partners;
        if (kind == size_t(LightKind::Spot)) {
            reading_.typeCodes[kind] = reading_.typeCodes[kind - 1];
            partners = inputsWhere([](const Input &i) {
                return !i.options.empty() && (i.isCone() || i.is("to-light") || i.is("from-light"));
            });
        }
        std::vector<Change> changes;
        for (const Change &combination : combinationsOf(partners))
            for (const float code : {0.0F, 1.0F, 2.0F, 3.0F})
                changes.emplace_back([=](Reading &reading) {
                    combination(reading);
                    reading.typeCodes[kind] = code;
                });
        choose(changes, byMisfit_, 0.002);
    }
}

void Trials::shapeTheLight() {
    if (reading_.has("light-type")) findTypeCodes();
    for (const Input &input :
         inputsWhere([](const Input &i) { return !i.options.empty() && !isOpenMatrix(i); })) {
        // The right brightness also keeps the picture the same as the lamp moves away.
        const Judge bySteadiness = [&](const Reading &reading) {
            return misfit(reading) + 0.2 * std::min(std::abs(shareLeftFarOff(reading) - 1), 1.0);
        };
        chooseRole(input, input.options, clearGain,
                   input.options.back() == roleNamed("light-power") ? bySteadiness : byMisfit_);
    }
    std::vector<Change> suns;
    for (const float distance : {30.0F, 4.5F, 0.0F})
        suns.emplace_back([=](Reading &reading) { reading.sunDistance = distance; });
    if (reading_.has("light-position")) choose(suns, byMisfit_, 0.01);
}

// For a picture that is still poor, tries what no name has explained. Returns whether any of it
// helped.
bool Trials::rescue() {
    std::vector<Change> scalings;
    for (const int sides : {1, 2, 3}) // the lights', the materials', or both
        scalings.emplace_back([sides](Reading &reading) {
            for (Input &input : reading.inputs)
                if (input.role != nullptr && input.role->family == Role::Color && !input.isFinal &&
                    input.variable.size() > 1 &&
                    (sides & (input.meaning.has("light") ? 1 : 2)) != 0)
                    input.scale = 255;
        });
    // Enough light makes any picture brighter, so only a good one shows that this guess is right.
    const Judge byGoodFit = [&](const Reading &reading) {
        const double off = misfit(reading);
        return off < 0.3 ? off : 1;
    };
    bool helped = choose(scalings, byGoodFit, 0.3);

    const Change undoFallOff = [](Reading &reading) {
        for (Input &input : reading.inputs) {
            const bool isPlaced =
                input.slot < 0 || reading.slots[input.slot].kind != LightKind::Directional;
            const bool isLight =
                input.is("light-color") || input.is("light-diffuse") || input.is("light-specular");
            if (isPlaced && isLight && !input.isFinal) input.undoesFallOff = true;
        }
    };
    // A shader that is dim for any other reason stays dim.
    if (shareLeftFarOff(reading_) < 0.2) helped |= choose({undoFallOff}, byGoodFit, clearGain);

    std::set<std::string> groups;
    for (const Slot &slot : reading_.slots) groups.insert(slot.group);
    for (const std::string &group : groups.size() > 1 ? groups : std::set<std::string>())
        helped |= choose({[&](Reading &reading) {
                             for (Slot &slot : reading.slots)
                                 slot.isUsed = slot.isUsed && slot.group != group;
                         }},
                         byMisfit_, clearGain);

    const std::vector<Input> unknown = unexplainedInputs();
    for (int round = 0; round < 2; ++round) {
        for (const Input &input : unknown)
            if (misfit(reading_) > poorMisfit || round == 1)
                helped |=
                    chooseRole(input, guessesFor(input), round == 0 ? clearGain : 0.1, byMisfit_);
        // Several may have to be on at once. Then those that were not needed go back.
        const Change allOn = [&](Reading &reading) {
            for (const Input &input : unknown) giving(input, roleNamed("one"))(reading);
        };
        if (round == 1 || misfit(reading_) <= 0.5 || !choose({allOn}, byMisfit_, clearGain)) break;
        helped = true;
        for (const Input &input : unknown) choose({giving(input, nullptr)}, byMisfit_, noWorse);
    }
    return helped;
}

// A pair that has an exponent and shows no highlight may be waiting for a mode or a colour.
void Trials::switchHighlightOn() {
    const Scene narrow = stage_.scene(LightKind::Point);
    Scene wide = narrow;
    wide.lighting.material.shininess = 2;
    const auto shines = [&](const Reading &reading) {
        return meanDifference(stage_.shades(reading, narrow), stage_.shades(reading, wide)) > 1e-4;
    };
    if (!reading_.has("shininess") || shines(reading_)) return;
    std::vector<Input> suspects = unexplainedInputs();
    for (const Input &input : inputsWhere([](const Input &i) {
             return i.why == "trial" && i.variable.kind != Variable::Float && i.options.empty();
         }))
        suspects.push_back(input);
    std::vector<Change> changes;
    for (const Input &input : suspects)
        for (const Role *guess : guessesFor(input)) changes.push_back(giving(input, guess));
    const double worstAllowed = misfit(reading_) + 0.25; // a bright highlight is a misfit too
    choose(
        changes,
        [&](const Reading &reading) { return shines(reading) ? misfit(reading) : worstAllowed; },
        0);
}

std::vector<Input> Trials::unexplainedInputs() const {
    // A pair that is written like a lesson leaves its other uniforms to its author.
    if (usesBuiltInVertices(pair_) && followsTheLight(reading_) && reading_.slots.empty())
        return {};
    return inputsWhere([&](const Input &input) {
        return input.role == nullptr && input.variable.startsAtZero() &&
               roleNamed("one")->suits(input.variable);
    });
}

std::vector<const Role *> Trials::guessesFor(const Input &input) const {
    std::vector<const char *> names = {"one"};
    if (input.variable.kind != Variable::Float) names = {"one", "two", "three"};
    if (input.variable.kind == Variable::Float && input.variable.size() > 2) {
        names = {reading_.has("color") ? "one" : "color"};
        if (!followsTheLight(reading_) && !input.variable.isAttribute)
            names.insert(names.end(), {"light-position", "to-light", "from-light"});
    }
    std::vector<const Role *> guesses;
    guesses.reserve(names.size());
    for (const char *name : names) guesses.push_back(roleNamed(name));
    return guesses;
}
