#pragma once

#include "lab/gl/objects.h"
#include "reading.h"

// What samplers read in place of maps that the lab does not have. Each kind keeps a unit of its
// own.
class NeutralTextures {
  public:
    // Binds the texture for this sampler, and returns its unit. The scene's own texture is on unit
    // 0.
    int bindFor(const Input &sampler);

  private:
    struct Unit {
        explicit Unit(int at) : number(at) {}

        int number;
        GlName texture{glGenTextures, glDeleteTextures};
    };
    std::map<std::pair<GLenum, const Role *>, Unit> units_;
};
