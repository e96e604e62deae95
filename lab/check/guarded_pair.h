#pragma once

#include "findings.h"
#include "lab/inputs/fed_pair.h"

// A pair as it is judged. Two things would spread to rows that they have no part in, so each gets a
// switch: the NaN from a power or root of a negative number, and Mesa's wrong spotCosCutoff.
class GuardedPair {
  public:
    explicit GuardedPair(const FedPair &pair);

    PairProgram shader() const { return pair_.with(&program()); }

    // Call this first. If the pair makes such a NaN, the rows are judged as if it had clamped.
    void lookForNan(TrialRenderer &renderer);
    // Call this last. It fails the row whose term made the NaN, and notes a quirk beside its pass.
    void conclude(Findings &found) const;

  private:
    const Program &program() const { return guarded_.id() != 0 ? guarded_ : pair_.perPixel(); }
    void set(const char *uniform, float value) const;
    std::vector<bool> nansIn(const Trial &trial, TrialRenderer &renderer,
                             Measurement &pictures) const;

    const FedPair &pair_;
    Program guarded_;
    std::optional<std::pair<Row, Measurement>> nan_;
};
