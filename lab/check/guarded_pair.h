#pragma once

#include "lab/inputs/fed_pair.h"

// A pair with switches built in, so that one fault or one term need not spread to other rows. With
// every switch at rest it draws what the author's own text does.
class GuardedPair {
  public:
    struct Switches {
        bool clampsRoots = false;     // no NaN from a power or root of a negative number
        bool turnsRays = false;       // reflect always takes the direction into the surface
        bool cosineAsDriver = false;  // Mesa's spotCosCutoff is wrong at a cutoff of 180
        std::set<size_t> mutedPowers; // these give 0
    };

    explicit GuardedPair(const FedPair &pair);

    const Program &program() const { return guarded_.id() != 0 ? guarded_ : pair_.perPixel(); }
    void set(const Switches &switches) const;

    // As FILE:LINE. A Switches names a power by its index here.
    std::vector<std::string> powers, reflections;
    size_t vertexPowers = 0; // the vertex shader's come first

  private:
    ShaderSource guarded(ShaderSource source, bool withCalls);

    const FedPair &pair_;
    Program guarded_;
};
