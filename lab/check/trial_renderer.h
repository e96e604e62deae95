#pragma once

#include "lab/gl/framebuffer.h"
#include "lab/inputs/fed_pair.h"
#include "reference.h"

#include <map>

using Colors = std::vector<glm::vec4>; // one for each pixel, not clamped

// A picture of a trial. Some of its pixels may have no colour: a NaN from a shader, or no answer
// from the reference.
struct TrialPicture {
    Image image;
    std::vector<bool> undefined;
};

TrialPicture pictureOf(Surface surface, const Colors &colors);

// The trial's lights and material, under its camera.
Scene sceneOf(const Trial &trial);
glm::mat4 modelMatrix(Pose pose);

// Draws trials, and keeps what many pairs have in common: the surfaces, and the references.
class TrialRenderer {
  public:
    TrialRenderer();

    Colors draw(const PairProgram &shader, const Trial &trial, const Scene &scene,
                std::vector<float> *depths = nullptr);
    const TrialPicture &reference(Surface surface, const Expectation &expected);
    const std::vector<SurfacePoint> &points(Surface surface);

  private:
    const MeshBuffer &meshFor(const Trial &trial);

    std::map<int, Framebuffer> framebuffers_; // by side
    FedPair geometry_;
    Texture white_;
    std::map<std::tuple<Surface, Pose, bool, bool>, MeshBuffer> meshes_;
    std::map<Surface, std::vector<SurfacePoint>> points_;
    std::map<std::vector<int>, TrialPicture> references_;
};
