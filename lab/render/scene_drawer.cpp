#include "scene_drawer.h"

#include "feed.h"
#include "lab/image/image_file.h"
#include "lab/mesh/model_file.h"
#include "lab/mesh/shapes.h"
#include "light_state.h"
#include "overlays.h"

#include <algorithm>

namespace {

constexpr GLbitfield drawingState = GL_ENABLE_BIT | GL_POLYGON_BIT;

// The options of fixed-function.frag. A switch that is off leaves the file's own default alone.
Defines definesOf(const Settings &settings) {
    Defines defines{{"LIGHT_COUNT", settings.lights}};
    if (settings.localViewer) defines["LOCAL_VIEWER"] = 1;
    if (settings.twoSided) defines["TWO_SIDED"] = 1;
    if (settings.separateSpecular) defines["SEPARATE_SPECULAR"] = 1;
    if (!settings.texture.empty()) defines["TEXTURED"] = 1;
    return defines;
}

bool hasUnlitProp(const Settings &settings) {
    const std::vector<Prop> props = propsOf(settings);
    return std::any_of(props.begin(), props.end(), [](const Prop &prop) { return prop.unlit; });
}

} // namespace

void clearTo(const glm::vec4 &color) {
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Assets readAssets(const Settings &settings) {
    Assets assets;
    if (isModelFile(settings.model)) {
        ModelFile file = readModel(settings.model);
        assets = {std::move(file.mesh), std::nullopt, file.notes, file.filesRead};
    }
    if (!settings.texture.empty()) {
        const std::vector<Pixel> &pixels =
            assets.texture.emplace(readImage(settings.texture)).pixels;
        assets.filesRead.emplace_back(settings.texture);
        if (std::any_of(pixels.begin(), pixels.end(), [](Pixel pixel) { return pixel.a < 255; }))
            assets.notes.push_back(settings.texture +
                                   ": note: the lab does not blend, so the texture's alpha shows "
                                   "only where a shader uses it");
    }
    return assets;
}

Scene::Scene(Assets assets) : models_(std::move(assets.model)) {
    if (assets.texture) ownTexture_.emplace(*assets.texture, GL_LINEAR_MIPMAP_LINEAR);
}

LivePair &Scene::live(const PairFiles &files, const Defines &defines) {
    LivePair &pair = pairs_.try_emplace({files.vert, files.frag}, files, defines).first->second;
    pair.setDefines(defines);
    return pair;
}

LivePair &Scene::shaders(const Settings &settings) {
    return live(pairOf(settings), definesOf(settings));
}

std::string Scene::shaderError(const Settings &settings) {
    const std::string &error = shaders(settings).error();
    return error.empty() && hasUnlitProp(settings) ? live(unlitPair(), {}).error() : error;
}

bool Scene::reloadIfSaved() {
    bool any = false;
    for (auto &[files, pair] : pairs_) any |= pair.reloadIfSaved();
    return any;
}

void Scene::reload() {
    for (auto &[files, pair] : pairs_) pair.reload();
}

void Scene::bindTexture(const Settings &settings, Pattern pattern) {
    if (!ownTexture_ && patterns_.count(pattern) == 0)
        // The bricks fill the window at about their own size, where mipmaps would only cost time.
        patterns_.try_emplace(pattern, patternImage(pattern),
                              pattern == Pattern::Bricks ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    (ownTexture_ ? *ownTexture_ : patterns_.at(pattern)).bind();
    // Repeating would bleed each edge of the plane's one picture into the opposite edge.
    const bool showsOnce = settings.model == "plane" && settings.shader.empty();
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, showsOnce ? GL_CLAMP_TO_EDGE : GL_REPEAT);
}

// Draws the lit or the unlit props with one of the pair's programs, or with fixed function.
void Scene::drawProps(const Settings &settings, bool unlit, const Pair &pair,
                      const Program *program) {
    const glm::mat4 view = currentMatrix(GL_MODELVIEW_MATRIX);
    if (program != nullptr) program->bind();
    glEnable(GL_DEPTH_TEST);
    for (const Prop &prop : propsOf(settings)) {
        if (prop.unlit != unlit) continue;
        glPushMatrix();
        placeProp(prop, settings);
        const glm::mat4 modelView = currentMatrix(GL_MODELVIEW_MATRIX);
        // GLUT winds its teapot clockwise, and a mirror image turns any winding round.
        glFrontFace((prop.model == "teapot") != (glm::determinant(modelView) < 0) ? GL_CW : GL_CCW);
        if (program != nullptr && !pair.uniforms().empty()) {
            const UniformValues supplied =
                suppliedUniforms(settings, glm::inverse(view) * modelView, view,
                                 currentMatrix(GL_PROJECTION_MATRIX));
            for (const Uniform &uniform : pair.uniforms())
                setUniform(*program, uniform, valueOf(uniform, settings, supplied));
        }
        const bool costlyFragments = program == &pair.perPixel();
        models_.drawSolid(prop.model, settings.detail, costlyFragments);
        glPopMatrix();
    }
    if (program != nullptr) program->unbind();
}

void Scene::drawWith(const Program &program, const Settings &settings, const Pane &pane) {
    const SavedState saved(drawingState);
    clearTo(glm::vec4(0));
    lookThrough(pane, settings);
    applyLighting(lightingOf(settings));
    const Pair &pair = *shaders(settings).pair();
    if (pair.samplesTexture()) bindTexture(settings, lessonOf(settings).pattern);
    for (const bool unlit : {true, false}) drawProps(settings, unlit, pair, &program);
}

bool Scene::passesAudit(const Program &audit, const Settings &settings) {
    const glm::ivec2 size(48, 48);
    const Framebuffer::Use target(auditTarget_, size);
    drawWith(audit, settings, wholePane(Shading::PerVertex, size));
    const Image image = target.read();
    return std::all_of(image.pixels.begin(), image.pixels.end(),
                       [](Pixel pixel) { return pixel.r == 0; });
}

std::string Scene::whyNot(Shading shading, const Settings &settings) {
    const std::string &inexpressible = lessonOf(settings).whyNotFixed;
    if (shading == Shading::Fixed && settings.shader.empty() && !inexpressible.empty())
        return "Fixed function cannot express the " + settings.lesson +
               " lesson: " + inexpressible + ".";
    Pair *pair = shaders(settings).pair();
    if (pair == nullptr) return "No shader has compiled yet. Fix the file and save it.";
    if (shading != Shading::PerVertex) return "";

    const PerVertexPrograms *programs = pair->perVertex();
    const std::string cannot = "This pair cannot run per vertex: ";
    if (programs == nullptr) return cannot + pair->whyNotPerVertex();
    // For each picture afresh, as the answer may depend on the time or any other uniform.
    if (programs->audit.id() != 0 && !passesAudit(programs->audit, settings))
        return cannot + "its colour is not just one texture lookup, multiplied and added to, so "
                        "the texture could not stay sharp.";
    return "";
}

std::string Scene::draw(const Settings &settings, const Pane &pane) {
    if (std::string refusal = whyNot(pane.shading, settings); !refusal.empty()) return refusal;
    const SavedState saved(drawingState);
    lookThrough(pane, settings);

    const bool fixed = pane.shading == Shading::Fixed;
    if (hasUnlitProp(settings)) {
        const LivePair &unlit = live(unlitPair(), {});
        if (unlit.pair() == nullptr) return unlit.error();
        const SavedState savedAgain(GL_ENABLE_BIT);
        bindTexture(settings, Pattern::Tiles);
        glEnable(GL_TEXTURE_2D);
        glColor3f(1, 1, 1);
        drawProps(settings, true, *unlit.pair(), fixed ? nullptr : &unlit.pair()->perPixel());
    }

    Pair &pair = *shaders(settings).pair();
    applyLighting(lightingOf(settings));
    if (pair.samplesTexture()) bindTexture(settings, lessonOf(settings).pattern);
    if (fixed) {
        glEnable(GL_LIGHTING);
        glEnable(GL_NORMALIZE);
        if (pair.samplesTexture()) glEnable(GL_TEXTURE_2D);
        drawProps(settings, false, pair, nullptr);
    } else {
        drawProps(settings, false, pair,
                  pane.shading == Shading::PerPixel ? &pair.perPixel()
                                                    : &pair.perVertex()->picture);
    }
    return "";
}

void Scene::drawOverlays(const Settings &settings, const Pane &pane) {
    if (!settings.wireframe && !settings.showNormals) return;
    const SavedState saved(drawingState | GL_LINE_BIT);
    lookThrough(pane, settings);
    glEnable(GL_DEPTH_TEST);
    glLineWidth(settings.size.y < 1400 ? 1 : 2);
    for (const Prop &prop : propsOf(settings)) {
        glPushMatrix();
        placeProp(prop, settings);
        if (settings.wireframe) drawWireframe(models_, prop.model, settings.detail);
        if (settings.showNormals) drawNormals(models_.verticesOf(prop.model, settings.detail));
        glPopMatrix();
    }
}
