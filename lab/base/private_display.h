#pragma once

// GLUT needs an X server even to draw off screen. If there is none, this starts an Xvfb for this
// process and its children, which ends with it. Throws what to install.
void requireDisplay();
