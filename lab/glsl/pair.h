#pragma once

#include "code.h"
#include "lab/gl/uniforms.h"
#include "pair_finder.h"
#include "per_vertex.h"
#include "surface_program.h"

#include <memory>

using Defines = std::map<std::string, int>;

struct PairChoice {
    PairFiles files;
    Defines defines{};
    bool shipped = false;     // with the lab
    UniformValues uniforms{}; // these overrule anything else
};

struct PairSources {
    ShaderSource vert, frag;
};

PairSources readPair(const PairFiles &files);

// A vertex and a fragment shader that compile and link.
class Pair {
  public:
    // Throws the compiler's messages, with the source lines that they are about.
    explicit Pair(const PairSources &sources, const Defines &defines = {});

    const PairSources &sources() const { return sources_; }
    const Program &perPixel() const { return perPixel_; }
    const std::vector<Uniform> &uniforms() const { return uniforms_; }
    bool samplesTexture() const;
    bool declaresUnused(const std::string &uniform) const;
    bool reads(const std::string &name) const; // a gl_Variable, a .member of one, or a uniform

    // Built on first use. Null if it cannot be, and then whyNotPerVertex says why.
    const PerVertexPrograms *perVertex();
    const std::string &whyNotPerVertex() const { return whyNotPerVertex_; }

    const SurfaceProgram &surface(); // built on first use too

  private:
    PairSources sources_;
    Code vert_, frag_;
    Program perPixel_;
    std::unique_ptr<SurfaceProgram> surface_;
    std::vector<Uniform> uniforms_;
    std::unique_ptr<PerVertexPrograms> perVertex_;
    std::string whyNotPerVertex_;
};
