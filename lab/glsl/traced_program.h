#pragma once

#include "sites.h"

#include <glm/vec2.hpp>

#include <optional>

// The author's own code, which shows one of its variables in place of its colour.
class TracedProgram {
  public:
    // Throws if the code cannot be followed. Per vertex, each texture is read at the vertex.
    TracedProgram(const PairSources &pair, bool perVertex);

    enum Shows {
        Value,
        Facts, // how often the site ran, and how many sites had run before that value
        Paint  // the value as a colour
    };

    const Program &program() const { return program_; }
    const std::vector<Site> &sites() const { return marked_.sites; }
    const std::set<ShaderLine> &leftOut() const { return marked_.leftOut; }
    bool runsPerVertex(int site) const { return perVertex_ || sites().at(site).inVertex; }

    struct Choice {
        int site = 0;
        bool onAnyLine = false; // wherever that variable is set
    };
    // NAME, NAME@LINE or NAME@FILE:LINE. It must be a scalar or a vector.
    std::optional<Choice> find(const std::string &wanted) const;

    // These need it to be bound.
    static constexpr int lastTurn = 1 << 20;
    void show(Shows shows, Choice choice, int turn = lastTurn) const;
    void setRange(glm::vec2 range) const; // for Paint
    // Where the pixel is drawn, less where it belongs.
    void setShift(glm::vec2 shift) const;
    // Draws each vertex in the middle of the viewport.
    void setCentred(bool isCentred) const;

  private:
    GLint at(const char *uniform) const { return glGetUniformLocation(program_.id(), uniform); }

    MarkedPair marked_;
    bool perVertex_;
    Program program_;
};
