#pragma once

#include "panel.h"

// Turns presses, drags and the wheel into changes to the session.
class Mouse {
  public:
    void press(Session &session, const Panel &panel, glm::ivec2 at, bool withControl);
    void move(Session &session, glm::ivec2 at);
    void release(Session &session);
    static void wheel(Session &session, const Panel &panel, glm::ivec2 at, int notches);

  private:
    std::function<void(Settings &, glm::vec2 moved)> drag_;
    glm::ivec2 start_{0};
    bool isClick_ = false;
};
