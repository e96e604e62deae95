#include "mesh_store.h"

#include "lab/gl/framebuffer.h"
#include "lab/glsl/source.h"
#include "lab/mesh/shapes.h"

#include <GL/freeglut.h>
#include <glm/gtc/matrix_transform.hpp>

namespace {

// GLUT keeps its teapot's vertices to itself. So draw them as dots coloured by their normals, from
// a direction in which few hide each other, and read them back. (Feedback mode can hang Mesa.)
std::vector<Vertex> captureTeapot() {
    constexpr int side = 1024;
    Program dots;
    dots.init({{GL_VERTEX_SHADER, "teapot dots", R"(uniform mat4 toClip;
                    void main() {
                        gl_FrontColor = vec4(gl_Normal * 0.5 + 0.5, 1.0);
                        gl_Position = toClip * gl_Vertex;
                    })"},
               {GL_FRAGMENT_SHADER, "teapot dots", "void main() { gl_FragColor = gl_Color; }"}});
    const glm::mat4 toClip =
        glm::scale(glm::rotate(glm::mat4(1), 0.6F, {1, 0.4, 0.2}), glm::vec3(1 / 3.7F));

    Framebuffer framebuffer;
    const Framebuffer::Use target(framebuffer, {side, side});
    const SavedState saved(GL_VIEWPORT_BIT | GL_ENABLE_BIT | GL_POLYGON_BIT);
    glViewport(0, 0, side, side);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_POINT);
    dots.bind();
    glUniformMatrix4fv(glGetUniformLocation(dots.id(), "toClip"), 1, GL_FALSE, &toClip[0].x);
    glutSolidTeapot(2);
    dots.unbind();

    const Image normals = target.read();
    const std::vector<float> depths = target.readDepths();
    std::vector<Vertex> vertices;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (const float depth = depths[y * side + x]; depth < 1)
                vertices.push_back({glm::unProject(glm::vec3(x + 0.5, y + 0.5, depth), glm::mat4(1),
                                                   toClip, glm::vec4(0, 0, side, side)),
                                    glm::vec3(normals.at(x, y)) - 127.5F,
                                    {}});
    return vertices;
}

} // namespace

Models::Models(std::optional<Mesh> own) {
    if (own) own_ = std::make_unique<Model>(std::move(*own), 0);
}

const Models::Model &Models::find(const std::string &name, int detail) {
    if (!isShape(name)) return *own_;
    std::unique_ptr<Model> &model = shapes_[name];
    if (!model || model->detail != detail)
        model = std::make_unique<Model>(shapeMesh(name, detail), detail);
    return *model;
}

void Models::draw(const std::string &name, int detail) {
    if (name == "teapot")
        glutSolidTeapot(2);
    else
        find(name, detail).buffer.draw();
}

void Models::drawSolid(const std::string &name, int detail, bool costlyFragments) {
    // With the front faces drawn first, the depth test spares the shader nearly all the back ones.
    // Culling them instead would be wrong for open meshes, the teapot among them.
    // It pays for the second pass over the vertices when there are a few hundred pixels to each.
    glm::ivec4 viewport(0);
    glGetIntegerv(GL_VIEWPORT, &viewport.x);
    const size_t vertices = name == "teapot" ? 2048 : find(name, detail).vertices.size();
    const bool frontFirst = costlyFragments && size_t(viewport.w) * viewport.w > 200 * vertices;
    // A wall that comes between the camera and the room is left out.
    const bool frontOnly = name == "room";
    const SavedState saved(GL_POLYGON_BIT);
    if (frontFirst || frontOnly) glEnable(GL_CULL_FACE);
    draw(name, detail);
    glCullFace(GL_FRONT);
    if (frontFirst && !frontOnly) draw(name, detail);
}

const std::vector<Vertex> &Models::verticesOf(const std::string &name, int detail) {
    if (name != "teapot") return find(name, detail).vertices;
    if (teapotVertices_.empty()) teapotVertices_ = captureTeapot();
    return teapotVertices_;
}
