#include "context.h"

#include <GL/glew.h>

#include <stdexcept>

std::string driverText(const void *text) {
    return text != nullptr ? static_cast<const char *>(text) : "none";
}

void requireOpenGl21() {
    glewInit();       // it reports errors on Wayland and EGL, although it has loaded OpenGL
    glLoadIdentity(); // an error in a core profile, which has no fixed function
    if (GLEW_VERSION_2_1 && GLEW_ARB_framebuffer_object && glGetError() == GL_NO_ERROR) return;
    throw std::runtime_error("this needs GL_ARB_framebuffer_object in OpenGL 2.1 or a later "
                             "compatibility profile, and the driver offers " +
                             driverText(glGetString(GL_VERSION)) +
                             ". Update the driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
}

std::string rendererName() {
    return driverText(glGetString(GL_RENDERER));
}

bool rendersInSoftware() {
    const std::string name = rendererName();
    return name.find("llvmpipe") != std::string::npos || name.find("softpipe") != std::string::npos;
}
