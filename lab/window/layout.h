#pragma once

#include "lab/render/lettering.h"

// Where things stand in the window. The panel is beside the picture, and the caption below it.
struct Layout {
    Layout() = default;
    Layout(glm::ivec2 window, float textScale, bool withText, bool withPanel);

    int textSize = 14;
    Box whole, picture;
    Box side, foot; // empty if they are hidden, or if the window has no room for them

    glm::ivec2 inPicture(glm::ivec2 inWindow) const {
        return inWindow - glm::ivec2(picture.corner);
    }
};
