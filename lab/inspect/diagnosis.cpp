#include "diagnosis.h"

#include "lab/base/text.h"
#include "lab/glsl/flow_lint.h"
#include "lab/glsl/lint.h"
#include "lab/image/difference.h"
#include "trace.h"

#include <algorithm>

namespace {

// Draws a small picture and looks at it.
std::string whyBlank(const FedPair &pair, SceneDrawer &drawer, const Scene &scene) {
    const glm::ivec2 size(128, 128);
    Framebuffer framebuffer;
    const Framebuffer::Use target(framebuffer, size);
    clearTo(glm::vec4(0));
    drawer.drawWith(pair.perPixel(), scene.inSquare(size.x));
    const std::vector<float> depths = target.readDepths();
    if (*std::min_element(depths.begin(), depths.end()) == 1)
        return pair.sources().vert.name +
               ": warning: nothing is drawn. Is gl_Position the projection times the "
               "view times the model times the position, in that order? Is every fragment "
               "discarded?";
    for (const Pixel pixel : target.read().pixels)
        if (colorDistance(pixel, Pixel(0)) > 0) return "";
    return pair.sources().frag.name + ": warning: the model is drawn, but every pixel is black.";
}

// A small picture in floats, as the real one turns a NaN into black or white.
std::string whereNanBegins(const FedPair &pair, SceneDrawer &drawer, Scene scene) {
    if (!GLEW_ARB_texture_float) return "";
    const glm::vec2 whole(scene.viewport.z, scene.viewport.w);
    const glm::ivec2 size =
        glm::max(whole * std::min(320 / std::max(whole.x, whole.y), 1.0F), 1.0F);
    scene.viewport = scene.visible = {0, 0, size};
    scene.shading = Shading::PerPixel;
    Framebuffer framebuffer(GL_RGBA32F);
    const Framebuffer::Use target(framebuffer, size);
    clearTo(glm::vec4(0));
    drawer.drawWith(pair.perPixel(), scene);
    const std::vector<glm::vec4> colors = target.readFloats();
    std::vector<int> nans;
    for (int i = 0; i < int(colors.size()); ++i)
        if (glm::any(glm::isnan(glm::vec3(colors[i])))) nans.push_back(i);
    if (nans.empty()) return "";

    const int middle = nans[nans.size() / 2];
    const Trace trace = traceAt({middle % size.x, middle / size.x}, scene, drawer);
    const Trace::Entry *first = trace.firstNan();
    const std::string warning = ": warning: the picture holds NaN (not a number)";
    if (first == nullptr) return trace.entries.empty() ? pair.sources().frag.name + warning : "";
    return first->site.place + warning + ", and " + first->site.name +
           " is the first. Look for a power or root of a negative number, 0/0, or normalize of a "
           "zero vector";
}

std::string inputsWithoutRoles(const FedPair &pair, const Scene &scene) {
    constexpr size_t most = 8;
    std::vector<std::string> names;
    for (const Input &input : pair.reading().inputs)
        if (input.role == nullptr && !input.isFinal && input.variable.startsAtZero() &&
            scene.shaders.uniforms.count(input.variable.name) == 0 && names.size() <= most)
            names.push_back(names.size() < most ? input.variable.name : "and more");
    if (names.empty()) return "";
    return pair.sources().frag.name +
           ": note: these inputs have no role, and are 0 until --bind, --uniform or the panel sets "
           "them: " +
           joined(names, ", ");
}

std::string uniformMismatch(const Pair &pair, const Scene &scene) {
    std::map<std::string, size_t> sizes;
    std::vector<std::string> names;
    for (const Variable &variable : pair.variables())
        if (variable.isSettable()) {
            sizes[variable.name] = variable.size();
            names.push_back(variable.name);
        }
    for (const auto &[name, value] : scene.shaders.uniforms) {
        if (sizes.count(name) > 0 && sizes[name] != value.size())
            return "--uniform " + name + " takes " + std::to_string(sizes[name]) +
                   " number(s), not " + std::to_string(value.size());
        const bool isUsed =
            std::any_of(pair.variables().begin(), pair.variables().end(),
                        [&name = name](const Variable &variable) {
                            return variable.name == name || startsWith(variable.name, name + "[");
                        });
        // One that is declared but unused is not in the program, and does no harm.
        if (sizes.count(name) == 0 && (isUsed || !pair.declares(name)))
            return "--uniform " + name +
                   ": the shader has no such scalar or vector uniform. It has " +
                   (names.empty() ? "none" : joined(names, ", "));
    }
    return "";
}

Diagnosis diagnoseOne(SceneDrawer &drawer, const Scene &scene) {
    Diagnosis found{drawer.shaders.errorIn(scene), "", {}};
    if (!found.error.empty()) return found;
    const FedPair &pair = *drawer.shaders.of(scene.shaders).pair();
    const auto &[vert, frag] = pair.sources();
    found.mismatch =
        pair.reading().complaint.empty() ? uniformMismatch(pair, scene) : pair.reading().complaint;
    found.warnings = silentMistakes(vert, frag);
    const auto warn = [&](const std::string &warning) {
        if (!warning.empty()) found.warnings.push_back(warning);
    };
    // A lesson is black only when its settings ask for that.
    if (!scene.shaders.shipped) {
        for (const ShaderSource *source : {&vert, &frag})
            for (const std::string &mistake : mistakesInFlow(*source)) warn(mistake);
        warn(whereNanBegins(pair, drawer, scene));
        warn(whyBlank(pair, drawer, scene));
    }
    warn(inputsWithoutRoles(pair, scene));
    if (!pair.desktop().lacking.empty())
        warn("note: " + pair.desktop().lacking + ", so it runs as that");
    if (!scene.texture.empty() && !pair.samplesTexture())
        warn(scene.texture + ": note: " + frag.name +
             " reads no texture, so this one is ignored. The textured lesson shows it");
    return found;
}

} // namespace

Diagnosis diagnose(SceneDrawer &drawer, const std::vector<Pane> &panes) {
    Diagnosis all;
    std::map<fs::path, std::string> mismatches;
    for (const Pane &pane : panes) {
        const Diagnosis found = diagnoseOne(drawer, pane.scene);
        if (all.error.empty()) all.error = found.error;
        std::string &mismatch = mismatches[pane.scene.shaders.files.frag];
        if (mismatch.empty()) mismatch = found.mismatch;
        for (const std::string &warning : found.warnings)
            if (std::count(all.warnings.begin(), all.warnings.end(), warning) == 0)
                all.warnings.push_back(warning);
    }
    // A flag for all the panes need suit only one of their pairs.
    if (std::none_of(mismatches.begin(), mismatches.end(),
                     [](const auto &each) { return each.second.empty(); }))
        all.mismatch = mismatches.begin()->second;
    return all;
}
