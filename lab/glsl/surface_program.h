#pragma once

#include "lab/gl/program.h"

// In eye space. The w of each is 1, the normal's length, and N.L. Paint is the emission.
enum class SurfaceShows { Position, Normal, ToLight, Paint };

// Someone's vertex shader, with a fragment shader that shows the surface itself. So the probe and
// the overlays follow a shader that moves its vertices.
//
// A vertex is pushed out along its normal by the first coordinate of texture unit `reachUnit`.
class SurfaceProgram {
  public:
    static constexpr GLenum reachUnit = GL_TEXTURE7;

    explicit SurfaceProgram(ShaderSource vert);

    const Program &program() const { return program_; }
    void show(SurfaceShows shows) const; // while it is bound

  private:
    Program program_;
};
