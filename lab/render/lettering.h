#pragma once

#include <glm/vec2.hpp>
#include <imgui.h>

#include <functional>
#include <string>

namespace ink {
constexpr ImU32 text = IM_COL32_WHITE, quiet = IM_COL32(173, 179, 189, 255),
                number = IM_COL32(140, 217, 255, 255), accent = IM_COL32(255, 217, 77, 255),
                trouble = IM_COL32(255, 140, 128, 255), backing = IM_COL32(18, 18, 23, 209);
} // namespace ink

struct LabelFace {
    int size = 0;
    std::string letters; // it has ASCII, and these
};
struct Faces {
    int textSize = 0;
    LabelFace label;
};
int textSizeFor(glm::ivec2 picture);

// Everything flat that goes over a picture, by Dear ImGui. Its fonts are made afresh for each size
// of picture, so they are always sharp.
class Lettering {
  public:
    Lettering() = default;
    Lettering(const Lettering &) = delete;
    Lettering &operator=(const Lettering &) = delete;
    ~Lettering();

    ImGuiIO &io(); // for the mouse
    void layOut(glm::ivec2 pictureSize, const Faces &faces, const std::function<void()> &content);
    void draw(); // what was laid out last

  private:
    ImGuiContext *context_ = nullptr;
    Faces faces_;
};

// The rest is for `content` to call. Pixels count from the top left.

struct Box {
    glm::vec2 corner{0}, size{0};

    glm::vec2 end() const { return corner + size; }
};

inline ImVec2 toImGui(glm::vec2 point) {
    return {point.x, point.y};
}
inline float margin() {
    return ImGui::GetStyle().WindowPadding.x;
}
ImFont *labelFont();
glm::vec2 sizeOf(const std::string &text, float wrapWidth = -1);
void fill(const Box &box, ImU32 color);

// Wrapped text on a backing, cut off if `room` is too small. `place` puts it in the room: 0 is left
// or top, and 1 is right or bottom. Returns what it covers.
Box drawNote(const Box &room, glm::vec2 place, const std::string &text, ImU32 color,
             ImU32 backing = ink::backing);
