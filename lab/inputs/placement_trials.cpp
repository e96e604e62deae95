// Which attribute is which, and which matrix: the model must land in its place.
#include "naming.h"
#include "trials.h"

#include <algorithm>

void Trials::placeTheModel() {
    const Judge byPlace = [&](const Reading &reading) { return stage_.misplacement(reading); };
    // Only a place that is nearly right shows that a guess was right.
    const Judge byNearPlace = [&](const Reading &reading) {
        const double off = byPlace(reading);
        return off < 0.5 ? off : 1;
    };
    std::vector<Input> matrices = inputsWhere(isOpenMatrix);
    for (size_t i = 3; i < matrices.size(); ++i)
        giving(matrices[i], roleNamed("identity"))(reading_);
    std::vector<Input> positions = inputsWhere([](const Input &input) {
        return input.variable.isAttribute && input.variable.kind == Variable::Float &&
               input.variable.size() > 2 && (input.role == nullptr || input.is("position"));
    });
    std::stable_partition(positions.begin(), positions.end(),
                          [](const Input &i) { return i.is("position"); });
    const bool isNamed = reading_.has("position") || usesBuiltInVertices(pair_);

    const std::vector<Change> combinations = combinationsOf(matrices);
    std::vector<Change> changes;
    for (size_t i = 0; i < (isNamed ? 1 : positions.size()); ++i)
        for (const Change &combination : combinations)
            changes.emplace_back([=](Reading &reading) {
                combination(reading);
                if (!isNamed) giving(positions[i], roleNamed("position"))(reading);
            });
    if (!choose(changes, byNearPlace, 0.02) && !changes.empty() && byNearPlace(reading_) == 1) {
        if (!isNamed) giving(positions[0], roleNamed("position"))(reading_);
        for (Change &change : changes)
            change = [change](Reading &reading) {
                change(reading);
                reading.transposed = true;
            };
        if (matrices.size() < 3) choose(changes, byNearPlace, 0.02);
    }
    // Of two attributes that are both called a position, one may be something else.
    if (positions.size() < 2 || !positions[1].is("position") || byNearPlace(reading_) == 1) return;
    for (const Input &input : positions)
        if (input.is("position")) choose({giving(input, nullptr)}, byPlace, noWorse);
}

void Trials::findTheNormal() {
    if (reading_.has("normal") || pair_.reads("gl_Normal")) return;
    std::vector<Input> others = inputsWhere([](const Input &input) {
        return input.variable.isAttribute && input.variable.size() > 2 &&
               input.variable.kind == Variable::Float && !input.is("position");
    });
    std::stable_partition(others.begin(), others.end(),
                          [](const Input &i) { return i.role == nullptr; });
    std::vector<Change> changes;
    changes.reserve(others.size());
    for (const Input &input : others) changes.push_back(giving(input, roleNamed("normal")));
    // If something else keeps the picture dark for now, the first without a name is a fair
    // guess.
    if (!choose(changes, byMisfit_, clearGain) && !others.empty() && others[0].role == nullptr)
        changes[0](reading_);
}
