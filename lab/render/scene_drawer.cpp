#include "scene_drawer.h"

#include <algorithm>

SceneDrawer::SceneDrawer(Assets assets) : meshes(std::move(assets.models)) {
    for (const auto &[path, image] : assets.textures)
        ownTextures_.try_emplace(path, image, GL_LINEAR_MIPMAP_LINEAR);
}

void SceneDrawer::bindTexture(const Scene &scene, const Prop &prop, const FedPair &pair) {
    if (!pair.samplesTexture()) return;
    const Pattern pattern = prop.unlit ? Pattern::Tiles : scene.pattern;
    if (scene.texture.empty() && patterns_.count(pattern) == 0)
        // The bricks fill the window at about their own size, where mipmaps would only cost time.
        patterns_.try_emplace(pattern, patternImage(pattern),
                              pattern == Pattern::Bricks ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    (scene.texture.empty() ? patterns_.at(pattern) : ownTextures_.at(scene.texture)).bind();
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, scene.textureRepeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void SceneDrawer::drawProp(const Scene &scene, const Prop &prop, const FedPair &pair,
                           const Program *program) {
    const MeshBuffer &mesh = meshes.of(prop);
    bindTexture(scene, prop, pair);
    const Feed feed(scene, prop.matrix, pair.with(program));
    glShadeModel(scene.shading == Shading::Flat ? GL_FLAT : GL_SMOOTH);
    if (program == nullptr) {
        glEnable(GL_NORMALIZE);
        if (pair.samplesTexture()) glEnable(GL_TEXTURE_2D);
        if (prop.unlit)
            glColor3f(1, 1, 1);
        else
            glEnable(GL_LIGHTING);
    }

    // With the front faces drawn first, the depth test spares the shader nearly all the back ones.
    // Culling them instead would be wrong for open meshes, the teapot among them.
    // It pays for the second pass over the vertices when there are a few hundred pixels to each.
    const size_t height = scene.viewport.w;
    const bool frontFirst =
        program == &pair.perPixel() && height * height > 200 * mesh.mesh().vertices.size();
    if (frontFirst || prop.frontOnly) glEnable(GL_CULL_FACE);
    feed.draw(mesh);
    glCullFace(GL_FRONT);
    if (frontFirst && !prop.frontOnly) feed.draw(mesh);
    glShadeModel(GL_SMOOTH);
}

void SceneDrawer::drawWith(const Program &program, const Scene &scene) {
    const FedPair &pair = *shaders.of(scene.shaders).pair();
    for (const Prop &prop : scene.props)
        if (!prop.unlit) drawProp(scene, prop, pair, &program);
}

bool SceneDrawer::passesAudit(const Program &audit, const Scene &scene) {
    constexpr int side = 48;
    const Framebuffer::Use target(auditTarget_, {side, side});
    clearTo(glm::vec4(0));
    drawWith(audit, scene.inSquare(side));
    const Image image = target.read();
    return std::all_of(image.pixels.begin(), image.pixels.end(),
                       [](Pixel pixel) { return pixel.r == 0; });
}

std::string SceneDrawer::whyNot(const Scene &scene) {
    if (scene.shading == Shading::Fixed && !scene.whyNotFixed.empty()) return scene.whyNotFixed;
    for (const Prop &prop : scene.props)
        if (pairOf(scene, prop) == nullptr)
            return "No shader has compiled yet. Fix the file and save it.";
    if (!scene.shown.empty()) return whyNotShown(scene);
    if (!isAtVertices(scene.shading)) return "";

    FedPair &pair = *shaders.of(scene.shaders).pair();
    const PerVertexPrograms *programs = pair.perVertex(scene.shading == Shading::Flat);
    const std::string cannot = "This pair cannot run per vertex: ";
    if (programs == nullptr) return cannot + pair.whyNotPerVertex();
    // For each picture afresh, as the answer may depend on the time or any other uniform.
    if (programs->audit.id() != 0 && !passesAudit(programs->audit, scene))
        return cannot + "its colour is not just one texture lookup, multiplied and added to, so "
                        "the texture could not stay sharp.";
    return "";
}

std::string SceneDrawer::draw(const Scene &scene) {
    if (std::string refusal = whyNot(scene); !refusal.empty()) return refusal;
    for (const Prop &prop : scene.props) {
        if (!scene.shown.empty() && !prop.unlit) {
            paint(scene, prop, TracedProgram::Paint);
            continue;
        }
        FedPair &pair = *pairOf(scene, prop);
        const Program *program = &pair.perPixel();
        if (scene.shading == Shading::Fixed) program = nullptr;
        if (isAtVertices(scene.shading) && !prop.unlit)
            program = &pair.perVertex(scene.shading == Shading::Flat)->picture;
        drawProp(scene, prop, pair, program);
    }
    return "";
}

void SceneDrawer::forEachSurface(const Scene &scene, SurfaceShows shows, const SurfaceStep &step) {
    if (scene.shading == Shading::Fixed && !fixedTransform_)
        fixedTransform_.emplace(PairSources{
            {GL_VERTEX_SHADER, "fixed function", "void main() { gl_Position = ftransform(); }"},
            {GL_FRAGMENT_SHADER, "fixed function", "void main() { gl_FragColor = vec4(1.0); }"}});
    for (const Prop &prop : scene.props) {
        FedPair *pair = scene.shading == Shading::Fixed ? &*fixedTransform_ : pairOf(scene, prop);
        if (pair == nullptr) continue;
        const SurfaceProgram &surface = pair->surface();
        feedProp(scene, prop, *pair, pair->with(&surface.program()),
                 [&](const Feed &feed, const MeshBuffer &mesh) {
                     surface.show(shows);
                     step(feed, mesh);
                 });
    }
}

void SceneDrawer::feedProp(const Scene &scene, const Prop &prop, const FedPair &pair,
                           const PairProgram &shader, const SurfaceStep &step) {
    const MeshBuffer &mesh = meshes.of(prop);
    bindTexture(scene, prop, pair);
    const Feed feed(scene, prop.matrix, shader);
    if (prop.frontOnly) glEnable(GL_CULL_FACE);
    step(feed, mesh);
}
