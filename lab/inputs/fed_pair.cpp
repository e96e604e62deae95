#include "fed_pair.h"

#include "naming.h"
#include "trials.h"

FedPair::FedPair(const PairSources &sources, const PairChoice &choice)
    : Pair(sources, choice.defines), reading_(readNames(*this, choice.binds)) {
    findPictureSamplers();
}

void FedPair::runTrials(const UniformValues &given) {
    // The trials need lights and colours of their own, but a switch stands as the user set it.
    UniformValues switches;
    for (const Input &input : reading_.inputs)
        if (const auto value = given.find(input.variable.name);
            value != given.end() &&
            (input.role == nullptr || input.variable.kind != Variable::Float))
            switches.insert(*value);
    settleByTrial(*this, switches, reading_);
    findPictureSamplers();
}

const FedTrace &FedPair::trace(bool perVertex) {
    const auto [entry, isNew] = traces_.try_emplace(perVertex);
    FedTrace &trace = entry->second;
    if (!isNew) return trace;
    try {
        trace.traced = std::make_unique<TracedProgram>(sources(), perVertex);
        trace.reading = reading_;
        addInputsOf(trace.traced->program(), *this, trace.reading);
    } catch (const std::runtime_error &error) {
        trace.whyNot = error.what();
    }
    return trace;
}

void FedPair::findPictureSamplers() {
    pictureSamplers.clear();
    for (const Input &input : reading_.inputs)
        if (input.is("texture") && input.variable.type == GL_SAMPLER_2D)
            pictureSamplers.insert(input.variable.name);
}
