#include "context.h"

#include <GL/glew.h>

#include <GL/freeglut.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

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
    requireOpenGl21();
    if (!GLEW_ARB_framebuffer_object)
        throw std::runtime_error("the lab needs GL_ARB_framebuffer_object. Update the driver, or "
                                 "set LIBGL_ALWAYS_SOFTWARE=1.");
}

} // namespace

void requireOpenGl21() {
    glewInit();       // it reports errors on Wayland and EGL, although it has loaded OpenGL
    glLoadIdentity(); // an error in a core profile, which has no fixed function
    if (GLEW_VERSION_2_1 && glGetError() == GL_NO_ERROR) return;
    const auto *version = reinterpret_cast<const char *>(glGetString(GL_VERSION));
    throw std::runtime_error(
        std::string(
            "this needs OpenGL 2.1 or a later compatibility profile, and the driver offers ") +
        (version != nullptr ? version : "none") +
        ". Update the driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
}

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
