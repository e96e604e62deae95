#pragma once

#include "feed.h"

// A pair whose inputs have their roles.
class FedPair : public Pair {
  public:
    // This goes by the names alone, and draws nothing.
    explicit FedPair(const PairSources &sources, const PairChoice &choice = {});
    void runTrials(const UniformValues &given); // by --uniform

    const Reading &reading() const { return reading_; }
    PairProgram with(const Program *program) const { return {reading_, textures_, program}; }
    bool samplesTexture() const { return !pictureSamplers.empty(); }

  private:
    void findPictureSamplers();

    Reading reading_;
    mutable NeutralTextures textures_;
};
