#pragma once

#include "roles.h"
#include "trial_stage.h"

// Settles what the names leave open, by drawing tiny pictures. Only what an honest host program
// could have chosen is tried, so a shader that is wrong still draws wrong.
void settleByTrial(const Pair &pair, const UniformValues &switches, Reading &reading);

using Change = std::function<void(Reading &)>;
using Judge = std::function<double(const Reading &)>; // less is better

// The elements of an array are alike, so they change together.
Change giving(const Input &example, const Role *role);

// Every way to give the first three of these their options, with the plainest first.
std::vector<Change> combinationsOf(const std::vector<Input> &inputs);

// Whether a trial may choose between world space and eye space for this input.
bool hasOpenSpace(const Input &input);

class Trials {
  public:
    Trials(const Pair &pair, const UniformValues &switches, Reading &reading)
        : pair_(pair), reading_(reading), stage_(pair, switches) {}

    void run();

  private:
    static constexpr double clearGain = 0.03, poorMisfit = 0.12;
    static constexpr double noWorse = -0.001; // as a margin

    static bool isOpenMatrix(const Input &input);
    // One example of each array.
    std::vector<Input> inputsWhere(const std::function<bool(const Input &)> &test) const;
    // Makes whichever change is judged best, if it gains more than the margin. Returns whether one
    // did.
    bool choose(const std::vector<Change> &changes, const Judge &judge, double margin);
    bool chooseRole(const Input &input, const std::vector<const Role *> &options, double margin,
                    const Judge &judge);
    bool followsTheLight(const Reading &reading) const;
    std::vector<Scene> scenes() const;
    double misfit(const Reading &reading);

    // placement_trials.cpp
    void placeTheModel();
    void findTheNormal();

    // light_trials.cpp
    double shareLeftFarOff(const Reading &reading);
    void findTypeCodes();
    void shapeTheLight();
    bool rescue();
    void switchHighlightOn();
    std::vector<Input> unexplainedInputs() const;
    std::vector<const Role *> guessesFor(const Input &input) const;

    // space_trials.cpp
    void findSpaces();

    const Pair &pair_;
    Reading &reading_;
    TrialStage stage_;
    const Judge byMisfit_ = [this](const Reading &reading) { return misfit(reading); };
};
