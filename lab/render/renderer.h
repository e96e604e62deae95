#pragma once

#include "lab/image/difference.h"
#include "lab/options/panes.h"
#include "lettering.h"
#include "scene_drawer.h"

// A view as it was drawn.
struct Drawn {
    View view = View::Single;
    std::vector<Pane> panes;
    std::vector<std::string> refusals; // for each pane, why it is empty, or nothing
    std::vector<int> shownSizes;       // and how many numbers its painted variable has
    Difference difference;             // in the difference view

    std::string firstRefusal() const;
};

// The one way to a picture, for the window and for files.
class Renderer {
  public:
    explicit Renderer(Assets assets) : drawer(std::move(assets)) {}

    // Into the current framebuffer, with its bottom left at `corner`, and with no text.
    Drawn draw(const Settings &settings, glm::ivec2 corner = {0, 0});
    // Off screen, with its labels and markers, and with blue first. Throws if a mode in it cannot
    // run.
    Image capture(const Settings &settings);

    SceneDrawer drawer;
    // Each pane is drawn here, so that it is just like a picture of its own.
    Framebuffer scratch{Framebuffer::likeAWindow};

  private:
    void chooseRanges(Drawn &drawn);
    std::string drawPane(const Scene &scene, int samples);
    void drawDifference(const Settings &settings, Drawn &drawn, const Framebuffer::Use &target);

    Lettering lettering_;
    Framebuffer captured_{Framebuffer::likeAWindow};
    std::map<int, Framebuffer> sampled_; // by the number of samples
    std::array<Image, 2> compared_;      // kept, to save allocating them for each frame
};
