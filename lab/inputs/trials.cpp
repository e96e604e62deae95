#include "trials.h"

#include "naming.h"
#include "term_colors.h"

#include <algorithm>

namespace {

constexpr int mostDraws = 900; // so that a shader with a hundred switches still loads quickly

} // namespace

void settleByTrial(const Pair &pair, const UniformValues &switches, Reading &reading) {
    const bool anyOpen =
        std::any_of(reading.inputs.begin(), reading.inputs.end(), [](const Input &input) {
            return input.isFinal ? hasOpenSpace(input) : !input.is("texture") && !input.is("zero");
        });
    if (anyOpen) Trials(pair, switches, reading).run();
}

bool hasOpenSpace(const Input &input) {
    return input.spaceIsOpen && input.role != nullptr &&
           (input.role->family == Role::Spatial || input.is("normal-matrix"));
}

Change giving(const Input &example, const Role *role) {
    const auto isSpatial = [](const Role *each) {
        return each != nullptr && each->family == Role::Spatial;
    };
    const bool movesLights = isSpatial(role) || isSpatial(example.role);
    return [name = withoutSubscripts(example.variable.name), role, movesLights](Reading &reading) {
        for (Input &input : reading.inputs)
            if (!input.isFinal && withoutSubscripts(input.variable.name) == name) {
                input.role = role;
                input.why = role != nullptr ? "trial" : "";
            }
        if (movesLights) findSlots(reading);
    };
}

std::vector<Change> combinationsOf(const std::vector<Input> &inputs) {
    std::multimap<size_t, std::vector<Change>> byOddness = {{0, {}}};
    for (size_t i = 0; i < std::min<size_t>(inputs.size(), 3); ++i) {
        std::multimap<size_t, std::vector<Change>> longer;
        for (const auto &[oddness, changes] : byOddness)
            for (size_t option = 0; option < inputs[i].options.size(); ++option)
                longer.emplace(oddness + option * option, changes)
                    ->second.push_back(giving(inputs[i], inputs[i].options[option]));
        byOddness = longer;
    }
    std::vector<Change> all;
    for (const auto &entry : byOddness)
        all.emplace_back([changes = entry.second](Reading &reading) {
            for (const Change &change : changes) change(reading);
        });
    return all;
}

void Trials::run() {
    if (!usesBuiltInVertices(pair_) || !inputsWhere(isOpenMatrix).empty()) placeTheModel();
    if (pair_.reads("dot")) {
        findTheNormal();
        shapeTheLight();
        for (int round = 0; round < 2 && misfit(reading_) > poorMisfit && rescue(); ++round)
            shapeTheLight();
        switchHighlightOn();
        findSpaces();
    }
    shareOutTerms(reading_, stage_);
}

bool Trials::isOpenMatrix(const Input &input) {
    return input.variable.kind == Variable::Matrix && !input.options.empty();
}

std::vector<Input> Trials::inputsWhere(const std::function<bool(const Input &)> &test) const {
    std::vector<Input> found;
    std::set<std::string> seen;
    for (const Input &input : reading_.inputs)
        if (!input.isFinal && test(input) &&
            seen.insert(withoutSubscripts(input.variable.name)).second)
            found.push_back(input);
    return found;
}

bool Trials::choose(const std::vector<Change> &changes, const Judge &judge, double margin) {
    if (changes.empty() || stage_.draws > mostDraws) return false;
    double best = judge(reading_);
    std::optional<Reading> winner;
    for (const Change &change : changes) {
        if (best <= margin || stage_.draws > mostDraws) break;
        Reading candidate = reading_;
        change(candidate);
        // The first change has to earn its place. After that, the best one wins.
        if (const double score = judge(candidate); score < best - (winner ? margin / 10 : margin)) {
            best = score;
            winner = std::move(candidate);
        }
    }
    if (winner) reading_ = std::move(*winner);
    return winner.has_value();
}

bool Trials::chooseRole(const Input &input, const std::vector<const Role *> &options, double margin,
                        const Judge &judge) {
    std::vector<Change> changes;
    for (const Role *role : options)
        if (role != input.role) changes.push_back(giving(input, role));
    return choose(changes, judge, margin);
}

bool Trials::followsTheLight(const Reading &reading) const {
    return !reading.slots.empty() || pair_.reads("gl_LightSource");
}

std::vector<Scene> Trials::scenes() const {
    std::vector<Scene> all = {stage_.scene(LightKind::Point), stage_.scene(LightKind::Directional)};
    if (reading_.hasCone()) all.push_back(stage_.scene(LightKind::Spot));
    return all;
}

// How far the pictures are from lit ones. Their shape counts, and not the shader's own colours.
double Trials::misfit(const Reading &reading) {
    const std::vector<Scene> all = scenes();
    double sum = 0;
    for (const Scene &scene : all) {
        const Shades shades = stage_.shades(reading, scene);
        const double contrast = contrastOf(shades),
                     brightest = *std::max_element(shades.begin(), shades.end());
        // A light of the shader's own may stand anywhere.
        const double shape = followsTheLight(reading) ? likeness(shades, stage_.diffuseTerm(scene))
                                                      : 0.85 * std::min(contrast * 10, 1.0);
        sum += 1 - shape + std::max(0.3 - contrast, 0.0) + std::max(0.3 - brightest, 0.0) +
               double(std::count(shades.begin(), shades.end(), 1.0F)) / double(4 * shades.size());
    }
    return sum / double(all.size());
}
