#pragma once

#include "lab/image/difference.h"
#include "lettering.h"
#include "scene_drawer.h"

// A view as it was drawn.
struct Drawn {
    std::vector<Scene> scenes;
    std::vector<std::string> refusals; // for each scene, why its pane is empty, or nothing
    Difference difference;             // in the difference view
    int shownSize = 0;                 // how many numbers the painted variable has

    std::string firstRefusal() const;
};

// The one way to a picture, for the window and for files.
class Renderer {
  public:
    explicit Renderer(Assets assets) : drawer(std::move(assets)) {}

    // Into the current framebuffer, with no text.
    Drawn draw(const Settings &settings);
    // Off screen. A comparison gets its labels. Throws if a mode in it cannot run.
    Image capture(const Settings &settings);

    SceneDrawer drawer;
    Framebuffer scratch; // for anyone who reads a pane back

  private:
    void drawDifference(const Settings &settings, Drawn &drawn);

    Lettering lettering_;
    Framebuffer captured_;
    std::array<Image, 2> compared_; // kept, to save allocating them for each frame
};
