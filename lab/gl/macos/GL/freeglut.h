#pragma once

// Apple's GLUT, with the four functions of freeglut's that the lab's window calls.

#include <GLUT/glut.h>

#include <cstdarg>
#include <cstdlib>

inline void glutCloseFunc(void (*callback)()) {
    glutWMCloseFunc([] { std::exit(0); });
    std::atexit(callback);
}

inline void glutLeaveMainLoop() {
    std::exit(0);
}

inline void glutLeaveFullScreen() {
    glutReshapeWindow(glutGet(GLUT_INIT_WINDOW_WIDTH), glutGet(GLUT_INIT_WINDOW_HEIGHT));
}

// Apple's prints its own errors.
inline void glutInitErrorFunc(void (* /*callback*/)(const char *, va_list)) {}
