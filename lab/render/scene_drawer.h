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

    ShaderStore shaders;

  private:
    std::string whyNot(const Scene &scene);
    bool passesAudit(const Program &audit, const Scene &scene);
    void bindTexture(const Scene &scene, const Prop &prop, const FedPair &pair);
    void drawProp(const Scene &scene, const Prop &prop, const FedPair &pair,
                  const Program *program);

    MeshStore meshes_;
    std::optional<Texture> ownTexture_;
    std::map<Pattern, Texture> patterns_;
    std::optional<FedPair> fixedTransform_;
    Framebuffer auditTarget_;
};
