#include "overlays.h"

#include "camera.h"

#include <glm/gtc/type_ptr.hpp>

void drawWireframe(Models &models, const std::string &name, int detail) {
    const SavedState saved(GL_POLYGON_BIT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1, -1);
    glColor3f(0.8F, 0.8F, 0.8F);
    models.draw(name, detail);
}

void drawNormals(const std::vector<Vertex> &vertices) {
    constexpr size_t mostLines = 5000; // more would hide the model
    // In eye space, so that a stretched model shows what the normal matrix does.
    const glm::mat4 modelView = currentMatrix(GL_MODELVIEW_MATRIX);
    const glm::mat3 normalMatrix = glm::transpose(glm::inverse(glm::mat3(modelView)));
    const float length = vertices.size() > 1000 ? 0.15F : 0.4F;
    glPushMatrix();
    glLoadIdentity();
    glColor3f(0.2F, 0.9F, 0.4F);
    glBegin(GL_LINES);
    for (size_t i = 0; i < vertices.size(); i += 1 + vertices.size() / mostLines) {
        if (vertices[i].normal == glm::vec3(0)) continue;
        const glm::vec3 foot = modelView * glm::vec4(vertices[i].position, 1);
        glVertex3fv(glm::value_ptr(foot));
        glVertex3fv(
            glm::value_ptr(foot + length * glm::normalize(normalMatrix * vertices[i].normal)));
    }
    glEnd();
    glPopMatrix();
}
