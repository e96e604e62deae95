#pragma once

#include "feed.h"
#include "lab/gl/framebuffer.h"

using Shades = std::vector<float>; // the brightness of each pixel well inside the sphere, up to 1

double meanDifference(const Shades &a, const Shades &b);
double contrastOf(const Shades &shades);
// 1 if the two rise and fall together, and 0 if they are unrelated or opposite.
double likeness(const Shades &a, const Shades &b);

// Tiny pictures of one sphere, by which readings are compared.
class TrialStage {
  public:
    TrialStage(const Pair &pair, UniformValues switches);

    // Its model and view matrices are the identity, so every space is the same space, and no slip
    // in a matrix can show.
    Scene scene(LightKind kind) const;
    // The same picture, if everything is fed in the space that the shader expects.
    static Scene fromElsewhere(Scene scene);

    Shades shades(const Reading &reading, const Scene &scene);
    Shades diffuseTerm(const Scene &scene) const;
    double misplacement(const Reading &reading); // 0 if a moved sphere lands where it should

    int draws = 0;

  private:
    void draw(const Reading &reading, const Scene &scene, const glm::mat4 &model);

    const Pair &pair_;
    UniformValues switches_;
    MeshBuffer sphere_;
    NeutralTextures textures_;
    Texture white_; // filtered as the scene's is, or the driver would compile the shader again
    Framebuffer framebuffer_;
    Framebuffer::Use target_;
    std::vector<std::pair<int, glm::vec3>> points_; // each such pixel, and where it is
};
