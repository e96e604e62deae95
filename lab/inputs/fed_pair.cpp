#include "fed_pair.h"

#include "naming.h"
#include "trials.h"

FedPair::FedPair(const PairSources &sources, const PairChoice &choice)
    : Pair(sources, choice.defines), reading_(readNames(*this, choice.binds)) {
    findPictureSamplers();
}

void FedPair::runTrials() {
    settleByTrial(*this, reading_);
    findPictureSamplers();
}

void FedPair::findPictureSamplers() {
    pictureSamplers.clear();
    for (const Input &input : reading_.inputs)
        if (input.is("texture") && input.variable.type == GL_SAMPLER_2D)
            pictureSamplers.insert(input.variable.name);
}
