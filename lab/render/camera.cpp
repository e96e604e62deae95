#include "camera.h"

#include <GL/glew.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace {

void loadProjection(const Pane &pane, const Settings &settings) {
    const float aspect = float(pane.viewport.z) / float(std::max(pane.viewport.w, 1));
    const double zoom = settings.zoom * (pane.fitWidth ? std::min(aspect, 1.0F) : 1);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(2 * glm::degrees(std::atan(std::tan(glm::radians(30.0)) / zoom)), aspect, 1,
                   100);
    glMatrixMode(GL_MODELVIEW);
}

void loadView(const Settings &settings) {
    glLoadIdentity();
    gluLookAt(0, 0, 5, 0, 0, 0, 0, 1, 0);
    if (settings.orbit == glm::vec2(0)) return;
    glRotatef(settings.orbit.y, 1, 0, 0);
    glRotatef(-settings.orbit.x, 0, 1, 0);
}

} // namespace

Pane wholePane(Shading shading, glm::ivec2 size) {
    return {shading, {0, 0, size}, {0, 0, size}};
}

std::vector<Pane> panesOf(const Settings &settings) {
    const glm::ivec2 size = settings.size;
    if (settings.view == View::Single) return {wholePane(settings.shading, size)};

    // Per-vertex or fixed function against per-pixel. Choosing per-vertex swaps the sides.
    const Shading chosen = settings.shading;
    Pane left = wholePane(chosen == Shading::Fixed      ? chosen
                          : chosen == Shading::PerPixel ? Shading::PerVertex
                                                        : Shading::PerPixel,
                          size);
    Pane right = wholePane(chosen == Shading::Fixed ? Shading::PerPixel : chosen, size);
    if (settings.view == View::Difference) return {left, right};

    const int split = int(float(size.x) * (settings.view == View::Wipe ? settings.wipe : 0.5F));
    left.visible = {0, 0, split, size.y};
    right.visible = {split, 0, size.x - split, size.y};
    if (settings.view == View::SideBySide)
        for (Pane *pane : {&left, &right}) {
            pane->viewport = {pane->visible.x, 0, std::max(split, 1), size.y};
            pane->fitWidth = true;
        }
    return {left, right};
}

void lookThrough(const Pane &pane, const Settings &settings) {
    glViewport(pane.viewport.x, pane.viewport.y, pane.viewport.z, pane.viewport.w);
    glScissor(pane.visible.x, pane.visible.y, pane.visible.z, pane.visible.w);
    glEnable(GL_SCISSOR_TEST);
    loadProjection(pane, settings);
    loadView(settings);
}

void placeProp(const Prop &prop, const Settings &settings) {
    glTranslatef(prop.place.x, prop.place.y, prop.place.z);
    if (prop.standsAt) {
        glRotatef(*prop.standsAt, 0, 1, 0);
    } else {
        glRotatef(settings.angle, 1, 0, 0);
        glRotatef(settings.angle, 0, 1, 0);
        glRotatef(settings.angle, 0, 0, 1);
    }
    const glm::vec3 scale = prop.size * (prop.standsAt ? glm::vec3(1) : settings.scale);
    if (scale != glm::vec3(1)) glScalef(scale.x, scale.y, scale.z);
}

glm::mat4 currentMatrix(unsigned which) {
    glm::mat4 matrix(1);
    glGetFloatv(which, glm::value_ptr(matrix));
    return matrix;
}

glm::mat4 viewMatrix(const Settings &settings) {
    glPushMatrix();
    loadView(settings);
    const glm::mat4 view = currentMatrix(GL_MODELVIEW_MATRIX);
    glPopMatrix();
    return view;
}

glm::mat4 projectionMatrix(const Pane &pane, const Settings &settings) {
    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
    loadProjection(pane, settings);
    const glm::mat4 projection = currentMatrix(GL_PROJECTION_MATRIX);
    glMatrixMode(GL_PROJECTION);
    glPopMatrix();
    glMatrixMode(GL_MODELVIEW);
    return projection;
}

glm::vec2 onScreen(const glm::vec3 &pointEye, const Pane &pane, const Settings &settings) {
    const glm::vec3 window =
        glm::project(pointEye, glm::mat4(1), projectionMatrix(pane, settings), pane.viewport);
    return {window.x, float(settings.size.y) - window.y};
}
