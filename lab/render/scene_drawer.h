#pragma once

#include "assets.h"
#include "lab/gl/framebuffer.h"
#include "mesh_store.h"
#include "shader_store.h"

// Draws scenes. It keeps meshes, textures and programs between draws, but nothing that decides the
// picture.
class SceneDrawer {
  public:
    explicit SceneDrawer(Assets assets);

    // If the scene's mode cannot run, this draws nothing and returns the reason.
    std::string draw(const Scene &scene);
    // Draws only the props that use the scene's pair, with another program of that pair's.
    void drawWith(const Program &program, const Scene &scene);
    // Feeds each prop to its pair's SurfaceProgram, and leaves the drawing to the caller.
    using SurfaceStep = std::function<void(const Feed &, const MeshBuffer &)>;
    void forEachSurface(const Scene &scene, SurfaceShows shows, const SurfaceStep &step);

    // Feeds one prop to a program of its pair's, and leaves the drawing to the caller.
    void feedProp(const Scene &scene, const Prop &prop, const FedPair &pair,
                  const PairProgram &shader, const SurfaceStep &step);
    FedPair *pairOf(const Scene &scene, const Prop &prop) {
        return shaders.of(prop.unlit.value_or(scene.shaders)).pair();
    }

    // painting.cpp
    // Why the scene's variable cannot be painted, or nothing.
    std::string whyNotShown(const Scene &scene);
    int sizeOfShown(const Scene &scene); // 0 if there is none
    // Round numbers that hold the variable's values in all these scenes.
    glm::vec2 rangeToShow(const std::vector<Scene> &scenes);

    ShaderStore shaders;
    MeshStore meshes;

  private:
    std::string whyNot(const Scene &scene);
    bool passesAudit(const Program &audit, const Scene &scene);
    void bindTexture(const Scene &scene, const Prop &prop, const FedPair &pair);
    void paint(const Scene &scene, const Prop &prop, TracedProgram::Shows shows);
    void drawProp(const Scene &scene, const Prop &prop, const FedPair &pair,
                  const Program *program);

    std::map<std::string, Texture> ownTextures_;
    std::map<Pattern, Texture> patterns_;
    std::optional<FedPair> fixedTransform_;
    Framebuffer auditTarget_, rangeTarget_{GL_RGBA32F};
};
