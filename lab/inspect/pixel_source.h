#pragma once

#include "lab/render/scene_drawer.h"

// The triangle that a pixel shows.
struct PixelSource {
    size_t prop = 0;
    size_t firstIndex = 0; // in its mesh
};

// The pixel counts from the bottom left. This follows the pair's own code, so moved vertices and
// discarded fragments count.
std::optional<PixelSource> sourceOf(glm::ivec2 pixel, const Scene &scene, SceneDrawer &drawer);

// The scene as it must be for `pixel` to land on `target`, with nothing else drawn.
Scene movedOnto(glm::ivec2 target, glm::ivec2 pixel, Scene scene);
