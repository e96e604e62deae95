#include "gl.h"

#include "lab/gl/context.h"

#include <GL/glew.h>

#include <GL/freeglut.h>

namespace {

void openContext() {
    if (glutGet(GLUT_INIT_STATE) != 0) return;
    int count = 0;
    glutInit(&count, nullptr);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutCreateWindow("oracle");
    glutDisplayFunc([] {});
    glutHideWindow();
    glutMainLoopEvent();
    requireOpenGl21();
    std::array<GLuint, 2> buffers{};
    GLuint framebuffer = 0;
    glGenRenderbuffers(2, buffers.data());
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const bool color : {true, false}) {
        const GLuint buffer = buffers.at(color ? 0 : 1);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, color ? GL_RGBA8 : GL_DEPTH_COMPONENT24, 512, 512);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  color ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                                  GL_RENDERBUFFER, buffer);
    }
}

} // namespace

Picture drawnWithGl(int width, int height, const std::function<void()> &draw) {
    openContext();
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(60, double(width) / height, 1, 100);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    gluLookAt(0, 0, 5, 0, 0, 0, 0, 1, 0);
    draw();
    glUseProgram(0);
    glPopAttrib();

    Picture result{width, height, {}};
    std::vector<std::array<GLubyte, 4>> row(width);
    for (int y = height - 1; y >= 0; --y) {
        glReadPixels(0, y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row.data());
        for (const auto &pixel : row) result.pixels.push_back({pixel[0], pixel[1], pixel[2]});
    }
    EXPECT_EQ(glGetError(), GLenum(GL_NO_ERROR));
    return result;
}
