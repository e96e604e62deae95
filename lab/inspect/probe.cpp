#include "probe.h"

#include "lab/base/text.h"
#include "lab/lessons/catalog.h"
#include "lab/lessons/resolve.h"

namespace {

std::string numbers(const glm::vec3 &value, int decimals) {
    return rounded(value.x, decimals) + " " + rounded(value.y, decimals) + " " +
           rounded(value.z, decimals);
}

// Draws the surface three times, into a float buffer of one pixel.
void measureSurface(Probe &probe, glm::ivec2 pixel, SceneDrawer &drawer) {
    if (!GLEW_ARB_texture_float)
        throw std::runtime_error("the probe needs a driver with GL_ARB_texture_float");
    Framebuffer framebuffer(GL_RGBA32F);
    const Framebuffer::Use target(framebuffer, {1, 1});
    Scene shifted = probe.scene;
    shifted.viewport -= glm::ivec4(pixel, 0, 0);
    shifted.visible = {0, 0, 1, 1};

    const auto ask = [&](SurfaceShows shows) {
        clearTo(glm::vec4(0));
        drawer.forEachSurface(shifted, shows,
                              [](const Feed &feed, const MeshBuffer &mesh) { feed.draw(mesh); });
        return target.readPixel({0, 0});
    };
    const glm::vec4 position = ask(SurfaceShows::Position);
    probe.onSurface = position.w > 0;
    if (!probe.onSurface) return;
    const glm::vec4 normal = ask(SurfaceShows::Normal), toLight = ask(SurfaceShows::ToLight);
    probe.position = position;
    probe.normal = normal;
    probe.toLight = toLight;
    probe.lines.insert(probe.lines.end(), {{"position (eye)", numbers(position, 3)},
                                           {"normal", numbers(normal, 3)},
                                           {"normal length", rounded(normal.w, 3)},
                                           {"L", numbers(toLight, 3)},
                                           {"N.L", rounded(toLight.w, 3)}});
}

} // namespace

Probe probeAt(glm::ivec2 pixel, Renderer &renderer, const Settings &settings) {
    const std::vector<Scene> scenes = scenesOf(settings);
    const size_t pane = pixel.x >= scenes.back().visible.x ? scenes.size() - 1 : 0;
    Probe probe;
    probe.scene = scenes[pane];
    probe.lines = {{"pixel", std::to_string(pixel.x) + "," + std::to_string(pixel.y)}};
    pixel.y = settings.size.y - 1 - pixel.y;

    // A colour needs the full-sized picture to round as it does there, but only this pixel is
    // drawn.
    const Framebuffer::Use target(renderer.scratch, settings.size);
    const auto colorIn = [&](Shading shading, const Settings &changed) -> std::optional<glm::vec3> {
        Scene scene = scenesOf(changed)[pane];
        scene.shading = shading;
        scene.visible = {pixel, 1, 1};
        clearTo(scene.background);
        if (!renderer.drawer.draw(scene).empty()) return std::nullopt;
        return target.readPixel(pixel) * 255.0F;
    };
    const auto report = [&](const std::string &name, const std::optional<glm::vec3> &color) {
        probe.lines.emplace_back(name, color ? numbers(*color, 0) : "cannot run");
    };

    measureSurface(probe, pixel, renderer.drawer);
    if (!probe.onSurface) probe.lines.emplace_back("surface", "none: background");
    for (const Shading shading : {Shading::PerPixel, Shading::PerVertex, Shading::Fixed})
        report(nameOf(shading), colorIn(shading, settings));
    const bool hasTerms =
        probe.scene.shaders.shipped && !equationOf(settings).terms.none() && !settings.terms.none();
    if (!probe.onSurface || !hasTerms) return probe;

    // A term's share is the picture with the others switched off, less whatever shows with no
    // light.
    Settings alone = settings;
    alone.emission = glm::vec3(0);
    Settings dark = alone;
    dark.terms = {true, false, false};
    dark.ambient = dark.sceneAmbient = 0;
    const glm::vec3 unlit = colorIn(probe.scene.shading, dark).value_or(glm::vec3(0));
    for (const auto &[name, term] : {std::pair{"ambient", &Terms::ambient},
                                     {"diffuse", &Terms::diffuse},
                                     {"specular", &Terms::specular}}) {
        alone.terms = {false, false, false};
        alone.terms.*term = true;
        const std::optional<glm::vec3> color =
            settings.terms.*term ? colorIn(probe.scene.shading, alone) : unlit;
        report(name, color ? std::optional(*color - unlit) : std::nullopt);
    }
    return probe;
}

std::string textOf(const Probe &probe) {
    std::string text;
    for (const auto &[name, value] : probe.lines)
        text += name + std::string(16 - name.size(), ' ') + value + "\n";
    return text;
}
