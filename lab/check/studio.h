#pragma once

#include "lab/draw/framebuffer.h"
#include "lab/glsl/source.h"
#include "lab/lighting.h"
#include "stage.h"

#include <glm/geometric.hpp>

#include <map>

// The highlights that count as right.
enum class Highlight { Blinn, BlinnLocal, Phong, PhongLocal };

// One scene to draw. Its lights are in eye space.
struct Trial {
    Surface surface = Surface::Dome;
    Pose pose = Pose::None;
    Lighting lighting;
    int secondLightAt = 1; // the shader finds lights[1] under this index
    // These two say what fixed function is to imitate.
    Highlight highlight = Highlight::Blinn;
    bool renormalize = true;
};

// What each pixel shows of a surface.
struct Site {
    bool inside = false; // on the surface, and not at its very edge
    glm::vec3 position{0}, normal{0};
    float depth = 1;

    glm::vec3 toLight(const Light &light) const;
    float facing(const Light &light) const { return glm::dot(normal, toLight(light)); }
};

// Draws trials, with a shader or with the driver's fixed function. It draws each reference once.
class Studio {
  public:
    Studio();

    Image draw(const Program &program, const Trial &trial);
    std::vector<float> lastDepths() const { return target_.readDepths(); }
    const Image &reference(const Trial &trial);
    const std::vector<Site> &sites(Surface surface);

  private:
    Image drawMesh(const MeshBuffer &mesh, const Lighting &lighting, Pose pose);
    Image drawFixed(const MeshBuffer &mesh, const Lighting &lighting, bool renormalize);
    Image drawReference(const Trial &trial);
    const Mesh &subdivided(Surface surface);

    Framebuffer framebuffer_;
    Framebuffer::Use target_{framebuffer_, glm::ivec2(pictureSide)};
    Texture white_;
    std::map<std::pair<Surface, Pose>, MeshBuffer> posed_;
    std::map<Surface, Mesh> subdivided_;
    std::map<Surface, std::vector<Site>> sites_;
    std::map<std::vector<float>, Image> references_;
};
