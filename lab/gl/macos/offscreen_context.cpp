#include "lab/gl/context.h"

#include <GLUT/glut.h>

// macOS has no EGL. A hidden GLUT window lends its context, on the usual device.
void openOffscreenContext(Device /*device*/) {
    char name[] = "teapot-lab";
    char *arguments[] = {name, nullptr};
    int count = 1;
    glutInit(&count, arguments);
    glutCreateWindow(name);
    glutHideWindow();
    requireOpenGl21();
}
