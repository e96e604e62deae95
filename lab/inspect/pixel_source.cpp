#include "pixel_source.h"

Scene movedOnto(glm::ivec2 target, glm::ivec2 pixel, Scene scene) {
    scene.viewport += glm::ivec4(target - pixel, 0, 0);
    scene.visible = {target, 1, 1};
    return scene;
}

std::optional<PixelSource> sourceOf(glm::ivec2 pixel, const Scene &scene, SceneDrawer &drawer) {
    Framebuffer framebuffer;
    const Framebuffer::Use target(framebuffer, {1, 1});
    Scene moved = movedOnto({0, 0}, pixel, scene);
    moved.shading = Shading::PerPixel;
    moved.shown.clear();
    const auto after = [&](const std::function<void()> &draw) {
        clearTo(glm::vec4(0));
        draw();
        return std::pair(target.readDepths()[0], target.readPixel({0, 0}));
    };
    const auto whole = after([&] { drawer.draw(moved); });
    if (whole.first == 1) return std::nullopt;

    // Of two halves of a mesh, the one that gives the same depth and colour holds the triangle.
    std::optional<PixelSource> found;
    for (size_t i = 0; i < scene.props.size() && !found; ++i) {
        const FedPair &pair = *drawer.pairOf(scene, scene.props[i]);
        drawer.feedProp(moved, scene.props[i], pair, pair.with(&pair.perPixel()),
                        [&](const Feed &feed, const MeshBuffer &mesh) {
                            const auto drawn = [&](size_t first, size_t count) {
                                return after([&] { feed.draw(mesh, {3 * first, 3 * count}); });
                            };
                            size_t first = 0, count = mesh.mesh().indices.size() / 3;
                            while (count > 1) {
                                const size_t half = count / 2;
                                const bool isInFirst = drawn(first, half) == whole;
                                first += isInFirst ? 0 : half;
                                count = isInFirst ? half : count - half;
                            }
                            if (drawn(first, 1).first == whole.first) found = {i, 3 * first};
                        });
    }
    return found;
}
