#pragma once

// GLUT needs an X server even to draw off screen. If there is none, this starts an Xvfb for this
// process and its children alone, which ends when the process does.
class PrivateDisplay {
  public:
    PrivateDisplay(); // returns at once, so that files can load while the server starts
    PrivateDisplay(const PrivateDisplay &) = delete;
    PrivateDisplay &operator=(const PrivateDisplay &) = delete;
    ~PrivateDisplay();

    void waitUntilReady(); // sets DISPLAY, or throws what to install

  private:
    int pipe_ = -1; // on which the server writes its number
};
