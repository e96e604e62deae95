#include "context.h"

#include "shader.h"

#include <GL/freeglut.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace {

void startGlut(bool iconic) {
    glutInitErrorFunc([](const char *format, va_list values) {
        std::vfprintf(stderr, format, values);
        std::fputs("\nThe window needs a desktop with OpenGL: set DISPLAY. `teapot-lab render` "
                   "needs none.\n",
                   stderr);
        std::_Exit(2);
    });
    char name[] = "teapot-lab", option[] = "-iconic";
    char *arguments[] = {name, option};
    int count = iconic ? 2 : 1;
    glutInit(&count, arguments);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
}

void createWindow(glm::ivec2 size) {
    glutInitWindowSize(size.x, size.y);
    glutCreateWindow("teapot-lab");
    requireShaders();
    if (!GLEW_ARB_framebuffer_object)
        throw std::runtime_error("the lab needs GL_ARB_framebuffer_object. Update the driver, or "
                                 "set LIBGL_ALWAYS_SOFTWARE=1.");
}

} // namespace

void openWindow(glm::ivec2 size) {
    startGlut(false);
    createWindow(size);
}

void openHiddenWindow() {
    // GLUT shows a window before it can be hidden. This way it neither flashes nor takes the focus.
    startGlut(true);
    glutInitWindowPosition(-100, -100);
    createWindow({1, 1});
    glutDisplayFunc([] {});
    glutHideWindow();
    glutMainLoopEvent();
}
