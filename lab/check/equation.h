#pragma once

#include "response.h"

// OpenGL's equation, with the pair's own constants in it. Each light of the pair's is measured when
// a trial first uses it.
class Equation {
  public:
    using Key = std::pair<int, LightKind>; // a slot, and the kind of light in it

    explicit Equation(Subject &subject) : subject_(subject) {}

    Expectation expect(const Trial &trial);
    const Response &responseTo(const Trial &trial, int index = 0);
    const std::map<Key, Response> &measured() const { return measured_; }
    void forget() { measured_.clear(); }

    // Set if the pair's light is a constant, to the space that it stays still in.
    std::optional<Space> fixedIn;

  private:
    Subject &subject_;
    std::map<Key, Response> measured_;
};
