#include "probe.h"

#include "lab/base/text.h"
#include "lab/lessons/catalog.h"
#include "lab/lessons/resolve.h"
#include "pixel_source.h"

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
    const Scene shifted = movedOnto({0, 0}, pixel, probe.pane.scene);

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
    probe.truths = {{'N', glm::normalize(glm::vec3(normal))}, {'L', toLight}};
    probe.geometry = {{"position (eye)", numbers(position, 3)},
                      {"normal", numbers(normal, 3)},
                      {"normal length", rounded(normal.w, 3)},
                      {"L", numbers(toLight, 3)},
                      {"N.L", rounded(toLight.w, 3)}};
}

// OpenGL's own eye is infinitely far away unless it is told otherwise. A shader may have either,
// and may take a point light for a direction from the model's centre.
void addHighlightVectors(Probe &probe, bool eyeIsFar) {
    const glm::vec3 normal = probe.truths[0].direction, toLight = probe.truths[1].direction;
    const glm::vec4 light = probe.pane.scene.lighting.lights[0].position;
    const glm::vec3 asDirection =
        glm::mat3(probe.pane.scene.view) * (glm::vec3(light) - light.w * probe.pane.scene.centre);
    std::array toEyes = {glm::normalize(-probe.position), glm::vec3(0, 0, 1)};
    if (eyeIsFar) std::swap(toEyes[0], toEyes[1]);
    for (const glm::vec3 &l : {toLight, glm::normalize(asDirection)})
        for (const glm::vec3 &v : toEyes)
            probe.truths.insert(probe.truths.end(), {{'V', v},
                                                     {'R', glm::reflect(-l, normal)},
                                                     {'H', glm::normalize(l + v)},
                                                     {'L', l}});
    for (size_t i = 2; i < 5; ++i)
        probe.geometry.emplace_back(std::string{probe.truths[i].letter},
                                    numbers(probe.truths[i].direction, 3));
}

std::optional<Pane> paneAt(glm::ivec2 pixel, const Settings &whole) {
    for (const Pane &pane : panesOf(whole)) {
        const glm::ivec4 area = pane.visible();
        const glm::ivec2 within = pixel - glm::ivec2(area);
        if (within.x >= 0 && within.x < area.z && within.y >= 0 && within.y < area.w) return pane;
    }
    return std::nullopt;
}

// What the pixel would be under other settings, of 255; or nothing, if they cannot run.
using Color = std::optional<glm::vec3>;
using ColorUnder = std::function<Color(const Settings &)>;

void addColor(Probe &probe, const std::string &name, const Color &color) {
    probe.colors.emplace_back(name, color ? numbers(*color, 0) : "cannot run");
}

void addModes(Probe &probe, const ColorUnder &colorUnder) {
    Settings settings = probe.pane.settings;
    std::vector<Shading> modes = {Shading::PerPixel, Shading::PerVertex, Shading::Fixed};
    if (settings.shading == Shading::Flat) modes.push_back(Shading::Flat);
    for (const Shading mode : modes) {
        settings.shading = mode;
        addColor(probe, nameOf(mode), colorUnder(settings));
    }
}

// A term's share is the picture with the others switched off, less whatever shows with no light.
void addTerms(Probe &probe, const ColorUnder &colorUnder) {
    Settings alone = probe.pane.settings;
    alone.emission = glm::vec3(0);
    Settings dark = alone;
    dark.terms = {true, false, false};
    dark.ambient = dark.sceneAmbient = 0;
    const glm::vec3 unlit = colorUnder(dark).value_or(glm::vec3(0));
    for (const auto &[name, term] : {std::pair{"ambient", &Terms::ambient},
                                     {"diffuse", &Terms::diffuse},
                                     {"specular", &Terms::specular}}) {
        alone.terms = {false, false, false};
        alone.terms.*term = true;
        const Color color = probe.pane.settings.terms.*term ? colorUnder(alone) : unlit;
        addColor(probe, name, color ? Color(*color - unlit) : std::nullopt);
    }
}

} // namespace

Probe probeAt(glm::ivec2 pixel, Renderer &renderer, const Settings &whole) {
    Probe probe;
    probe.pixel = pixel;
    probe.geometry = {{"surface", "none: background"}};
    pixel.y = whole.size.y - 1 - pixel.y;
    const std::optional<Pane> pane = paneAt(pixel, whole);
    if (!pane) return probe;
    probe.pane = *pane;
    pixel -= pane->corner;
    const Settings &settings = pane->settings;
    const bool isLesson = pane->scene.shaders.shipped;

    // A colour needs the full-sized picture to round as it does there, but only this pixel is
    // drawn.
    const Framebuffer::Use target(renderer.scratch, settings.size);
    const auto colorUnder = [&](const Settings &changed) -> Color {
        Scene scene = sceneOf(changed);
        scene.shaders.copy = probe.pane.scene.shaders.copy;
        scene.shown.clear();
        scene.visible = {pixel, 1, 1};
        clearTo(scene.background);
        if (!renderer.drawer.draw(scene).empty()) return std::nullopt;
        return target.readPixel(pixel) * 255.0F;
    };

    measureSurface(probe, pixel, renderer.drawer);
    if (probe.onSurface) {
        addHighlightVectors(probe, isLesson && equationOf(settings).whole && !settings.localViewer);
        probe.trace = traceAt(pixel, pane->scene, renderer.drawer);
        probe.ownVectors = findOwnVectors(probe.trace, probe.truths, pane->scene.view);
    }
    addModes(probe, colorUnder);
    const bool hasTerms = isLesson && !equationOf(settings).terms.none() && !settings.terms.none();
    if (probe.onSurface && hasTerms) addTerms(probe, colorUnder);
    return probe;
}

Probe::Lines Probe::findings() const {
    Lines lines;
    for (const OwnVector &own : ownVectors)
        lines.emplace_back(std::string("your ") + own.letter,
                           own.name + " (" + own.place + ") is " +
                               (own.difference.empty() ? "right" : own.difference));
    if (const Trace::Entry *nan = trace.firstNan(); nan != nullptr)
        lines.emplace_back("first NaN", nan->site.name + " (" + nan->site.place + ")");
    return lines;
}

std::string textOf(const Probe &probe) {
    const auto section = [](const std::string &heading, const Probe::Lines &lines) {
        std::string text = lines.empty() ? "" : heading;
        for (const auto &[name, value] : lines)
            text += name + std::string(16 - name.size(), ' ') + value + "\n";
        return text;
    };
    return section("", {{"pixel",
                         std::to_string(probe.pixel.x) + "," + std::to_string(probe.pixel.y)}}) +
           section("What the scene should give:\n", probe.geometry) +
           section("What each mode draws:\n", probe.colors) +
           printable(section("How your vectors compare:\n", probe.findings())) +
           textOf(probe.trace);
}
