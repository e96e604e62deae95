#pragma once

#include "code.h"
#include "dialect.h"
#include "pair_choice.h"
#include "per_vertex.h"
#include "source.h"
#include "surface_program.h"

#include <memory>

PairSources readPair(const PairFiles &files, ShaderReader &reader);
PairSources readPair(const PairFiles &files);

// A vertex and a fragment shader that compile and link.
class Pair {
  public:
    // Throws the compiler's messages, with the source lines that they are about.
    explicit Pair(const PairSources &sources, const Defines &defines = {});

    const PairSources &written() const { return written_; } // in the author's own dialect
    const DesktopPair &desktop() const { return desktop_; }
    const PairSources &sources() const { return desktop_.sources; }
    const Code &vertCode() const { return vert_; }
    const Code &fragCode() const { return frag_; }
    const Program &perPixel() const { return perPixel_; }
    const std::vector<Variable> &variables() const { return variables_; }
    bool declares(const std::string &input) const; // even if it is unused
    bool reads(const std::string &name) const;     // a gl_Variable, or a .member of one

    // Built on first use. Null if it cannot be, and then whyNotPerVertex says why.
    const PerVertexPrograms *perVertex(bool isFlat = false);
    const std::string &whyNotPerVertex() const { return whyNotPerVertex_; }
    const SurfaceProgram &surface(); // built on first use too

    // The samplers that show the scene's texture: at first, every sampler2D.
    std::set<std::string> pictureSamplers;

  private:
    PairSources written_;
    DesktopPair desktop_;
    Code vert_, frag_;
    Program perPixel_;
    std::unique_ptr<SurfaceProgram> surface_;
    std::vector<Variable> variables_;
    std::map<bool, std::unique_ptr<PerVertexPrograms>> perVertex_;
    std::string whyNotPerVertex_;
};
