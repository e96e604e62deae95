#pragma once

#include "canvas.h"
#include "lab/image/difference.h"
#include "scene_drawer.h"

// What drawing a view found out.
struct Drawn {
    std::vector<std::string> refusals; // for each pane, why it is empty, or nothing
    Difference difference;             // in the difference view

    std::string firstRefusal() const;
};

// The one way to a picture, for the window and for files.
class Renderer {
  public:
    explicit Renderer(Assets assets) : scene(std::move(assets)) {}

    // Into the current framebuffer, with no text.
    Drawn draw(const Settings &settings);
    // Off screen. A comparison gets its labels. Throws if a mode in it cannot run.
    Image capture(const Settings &settings);

    Scene scene;
    Glyphs glyphs;
    Framebuffer scratch; // for anyone who reads a pane back

  private:
    Drawn drawDifference(const Settings &settings);

    Framebuffer captured_;
    std::array<Image, 2> compared_; // kept, to save allocating them for each frame
};
