#include "models.h"

#include "lab/model/shapes.h"

#include <GL/freeglut.h>
#include <glm/vec4.hpp>

namespace {

// GLUT keeps its teapot's vertices to itself, but feedback mode hands them back: positions as
// window coordinates, and normals as generated texture coordinates.
std::vector<Vertex> captureTeapot() {
    const SavedState saved(GL_VIEWPORT_BIT | GL_TEXTURE_BIT | GL_ENABLE_BIT);
    for (const GLenum matrix : {GL_PROJECTION, GL_MODELVIEW}) {
        glMatrixMode(matrix);
        glPushMatrix();
        glLoadIdentity();
        if (matrix == GL_PROJECTION) glOrtho(-4, 4, -4, 4, 4, -4);
    }
    glViewport(0, 0, 8, 8);
    glEnable(GL_TEXTURE_2D);
    for (int axis = 0; axis < 3; ++axis) {
        glTexGeni(GL_S + axis, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
        glEnable(GL_TEXTURE_GEN_S + axis);
    }
    constexpr int perVertex = 3 + 4 + 4, perTriangle = 2 + 3 * perVertex;
    std::vector<float> data(4096 * perTriangle);
    glFeedbackBuffer(GLsizei(data.size()), GL_3D_COLOR_TEXTURE, data.data());
    glRenderMode(GL_FEEDBACK);
    glutSolidTeapot(2);
    const int count = glRenderMode(GL_RENDER);
    for (const GLenum matrix : {GL_PROJECTION, GL_MODELVIEW}) {
        glMatrixMode(matrix);
        glPopMatrix();
    }

    std::vector<Vertex> vertices;
    for (int at = 0; at + perTriangle <= count; at += perTriangle) {
        const float *first = &data[at + 2]; // one corner of each triangle reaches nearly all
        vertices.push_back({glm::vec3(first[0], first[1], first[2] * 8) - 4.0F,
                            {first[7], first[8], first[9]},
                            {}});
    }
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
