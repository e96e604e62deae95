#pragma once

#include "camera.h"
#include "lab/gl/framebuffer.h"
#include "lab/glsl/live_pair.h"
#include "mesh_store.h"

// The user's model and texture. Reading them needs no GL context.
struct Assets {
    std::optional<Mesh> model;
    std::optional<Image> texture;
    std::vector<std::string> notes; // on what they hold that the lab ignores
    std::vector<fs::path> filesRead;
};

Assets readAssets(const Settings &settings);

// The whole framebuffer at once, which software rendering does far faster than a part of it.
void clearTo(const glm::vec4 &color);

// Draws what the settings describe. It keeps meshes, textures and programs between draws, but
// nothing that decides the picture.
class Scene {
  public:
    explicit Scene(Assets assets);

    // Draws the pane in its mode. If that mode cannot run, it draws nothing and returns the reason.
    std::string draw(const Settings &settings, const Pane &pane);
    void drawOverlays(const Settings &settings, const Pane &pane);
    // Clears to zero, and draws every prop with a program of the caller's.
    void drawWith(const Program &program, const Settings &settings, const Pane &pane);

    LivePair &shaders(const Settings &settings);
    std::string shaderError(const Settings &settings); // in any pair that the scene uses
    bool reloadIfSaved();
    void reload();

  private:
    LivePair &live(const PairFiles &files, const Defines &defines);
    std::string whyNot(Shading shading, const Settings &settings);
    bool passesAudit(const Program &audit, const Settings &settings);
    void bindTexture(const Settings &settings, Pattern pattern);
    void drawProps(const Settings &settings, bool unlit, const Pair &pair, const Program *program);

    Models models_;
    std::optional<Texture> ownTexture_;
    std::map<Pattern, Texture> patterns_;
    std::map<std::pair<fs::path, fs::path>, LivePair> pairs_;
    Framebuffer auditTarget_;
};
