#pragma once

#include "feed.h"
#include "lab/glsl/traced_program.h"

// A pair's variables are all in use here, so it may have more inputs.
struct FedTrace {
    std::unique_ptr<TracedProgram> traced; // null if the code cannot be followed
    std::string whyNot;
    Reading reading;
};

// A pair whose inputs have their roles.
class FedPair : public Pair {
  public:
    // This goes by the names alone, and draws nothing.
    explicit FedPair(const PairSources &sources, const PairChoice &choice = {});
    void runTrials(const UniformValues &given); // by --uniform

    const Reading &reading() const { return reading_; }
    PairProgram with(const Program *program) const { return {reading_, textures_, program}; }
    const FedTrace &trace(bool perVertex); // built on first use
    PairProgram with(const FedTrace &trace) const {
        return {trace.reading, textures_, &trace.traced->program()};
    }
    bool samplesTexture() const { return !pictureSamplers.empty(); }

  private:
    void findPictureSamplers();

    Reading reading_;
    std::map<bool, FedTrace> traces_;
    mutable NeutralTextures textures_;
};
