#pragma once

#include "lab/gl/framebuffer.h"
#include "lab/inputs/fed_pair.h"
#include "trial.h"

#include <map>

// A picture of a trial. Some of its pixels may have no colour: a NaN from a shader, or no answer
// from the reference.
struct TrialPicture {
    Image image;
    std::vector<bool> undefined;
};

// Draws trials with a shader, and works out what they should look like.
class TrialRenderer {
  public:
    TrialRenderer();

    TrialPicture draw(const PairProgram &shader, const Trial &trial);
    std::vector<float> depths(const PairProgram &shader, const Trial &trial);
    const TrialPicture &reference(const Trial &trial); // kept, as many pairs meet the same trials
    const std::vector<SurfacePoint> &points(Surface surface);

    UniformValues uniforms; // from --uniform

  private:
    const MeshBuffer &meshFor(const Trial &trial);
    std::vector<glm::vec4> colors(const PairProgram &shader, const Trial &trial,
                                  std::vector<float> *depths = nullptr);

    std::map<int, Framebuffer> framebuffers_; // by side
    FedPair geometry_;
    Texture white_;
    std::map<std::tuple<Surface, Pose, bool>, MeshBuffer> meshes_;
    std::map<Surface, std::vector<SurfacePoint>> points_;
    std::map<std::vector<float>, TrialPicture> references_;
};
