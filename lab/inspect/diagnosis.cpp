#include "diagnosis.h"

#include "lab/base/text.h"
#include "lab/glsl/lint.h"
#include "lab/image/difference.h"

#include <algorithm>

namespace {

bool isLeftAtZero(const Uniform &uniform, const Scene &scene) {
    return !isFedByName(uniform) && scene.shaders.uniforms.count(uniform.name) == 0 &&
           uniform.startsAtZero();
}

// Draws a small picture and looks at it.
std::string whyBlank(const Pair &pair, SceneDrawer &drawer, const Scene &scene) {
    const glm::ivec2 size(128, 128);
    Framebuffer framebuffer;
    const Framebuffer::Use target(framebuffer, size);
    clearTo(glm::vec4(0));
    drawer.drawWith(pair.perPixel(), scene.inSquare(size.x));
    const std::vector<float> depths = target.readDepths();
    if (*std::min_element(depths.begin(), depths.end()) == 1)
        return pair.sources().vert.name +
               ": warning: nothing is drawn. Is gl_Position the projection times the "
               "modelview times gl_Vertex, in that order? Is every fragment discarded?";
    for (const Pixel pixel : target.read().pixels)
        if (colorDistance(pixel, Pixel(0)) > 0) return "";

    std::vector<std::string> zeros;
    for (const Uniform &uniform : pair.uniforms())
        if (isSettable(uniform) && isLeftAtZero(uniform, scene) && zeros.size() < 8)
            zeros.push_back(uniform.name);
    return pair.sources().frag.name + ": warning: the model is drawn, but every pixel is black." +
           (zeros.empty() ? ""
                          : " These uniforms are 0 until --uniform or the panel sets them: " +
                                joined(zeros, ", "));
}

std::vector<std::string> warningsAbout(const Pair &pair, SceneDrawer &drawer, const Scene &scene) {
    const auto &[vert, frag] = pair.sources();
    std::vector<std::string> warnings = silentMistakes(vert, frag);
    for (const Uniform &uniform : pair.uniforms())
        if (!isSettable(uniform) && isLeftAtZero(uniform, scene))
            warnings.push_back((Code(vert.text).mentions(uniform.name) ? vert : frag).name +
                               ": warning: nothing feeds the uniform " + uniform.name +
                               "; the lab gives one sampler2D, and the matrices model, view, "
                               "projection and normalMatrix");
    // A lesson is black only when its settings ask for that.
    if (!scene.shaders.shipped)
        if (std::string blank = whyBlank(pair, drawer, scene); !blank.empty())
            warnings.push_back(blank);
    return warnings;
}

std::string uniformMismatch(const Pair &pair, const Scene &scene) {
    std::map<std::string, size_t> sizes;
    std::vector<std::string> names;
    for (const Uniform &uniform : pair.uniforms())
        if (isSettable(uniform)) {
            sizes[uniform.name] = uniform.initial.size();
            names.push_back(uniform.name);
        }
    for (const auto &[name, value] : scene.shaders.uniforms) {
        if (sizes.count(name) > 0 && sizes[name] != value.size())
            return "--uniform " + name + " takes " + std::to_string(sizes[name]) +
                   " number(s), not " + std::to_string(value.size());
        // One that is declared but unused is not in the program, and does no harm.
        if (sizes.count(name) == 0 && !pair.declaresUnused(name))
            return "--uniform " + name +
                   ": the shader has no such scalar or vector uniform. It has " +
                   (names.empty() ? "none" : joined(names, ", "));
    }
    return "";
}

} // namespace

Diagnosis diagnose(SceneDrawer &drawer, const Scene &scene, const std::string &textureFile) {
    Diagnosis found{drawer.shaders.errorIn(scene), "", {}};
    if (!found.error.empty()) return found;
    const Pair &pair = *drawer.shaders.of(scene.shaders).pair();
    found.mismatch = uniformMismatch(pair, scene);
    found.warnings = warningsAbout(pair, drawer, scene);
    if (!textureFile.empty() && !pair.samplesTexture())
        found.warnings.push_back(
            textureFile + ": note: " + pair.sources().frag.name +
            " reads no texture, so this one is ignored. The textured lesson shows it");
    return found;
}
