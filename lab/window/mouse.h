#pragma once

#include "window_state.h"

// Turns presses, drags and the wheel on the picture into changes to the window's state.
class Mouse {
  public:
    void press(WindowState &state, glm::ivec2 at, bool withControl);
    void move(WindowState &state, glm::ivec2 at);
    void release(WindowState &state);
    bool isDragging() const { return drag_ && !isClick_; }
    static void zoom(Settings &settings, int notches);

  private:
    std::function<void(Settings &, glm::vec2 moved)> drag_;
    glm::ivec2 start_{0};
    bool isClick_ = false, movesLight_ = false;
};
