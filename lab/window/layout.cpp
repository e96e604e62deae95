#include "layout.h"

#include <cmath>

Layout::Layout(glm::ivec2 window, float textScale, bool withText, bool withPanel)
    : textSize(int(float(textSizeFor(window)) * textScale)), whole{{0, 0}, window} {
    const auto em = float(textSize);
    // The equation, the caption and the keys. In a narrow window the first two take two lines each.
    const float lines = whole.size.x < 56 * em ? 6.4F : 4.4F;
    const float footHeight = withText && whole.size.y >= 18 * em ? std::ceil(lines * em) : 0;
    const float sideWidth = withText && withPanel && whole.size.x >= 34 * em ? 22 * em : 0;
    picture = {{sideWidth, 0}, whole.size - glm::vec2(sideWidth, footHeight)};
    side = {{0, 0}, {sideWidth, picture.size.y}};
    foot = {{0, picture.size.y}, {whole.size.x, footHeight}};
}
