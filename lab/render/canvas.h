#pragma once

#include "lab/gl/objects.h"

#include <glm/vec4.hpp>

#include <array>
#include <optional>

using Color = glm::vec4;

namespace ink {
constexpr Color text{1, 1, 1, 1}, quiet{0.68, 0.7, 0.74, 1}, number{0.55, 0.85, 1, 1},
    accent{1, 0.85, 0.3, 1}, trouble{1, 0.55, 0.5, 1}, backing{0.07, 0.07, 0.09, 0.82};
} // namespace ink

struct Box {
    glm::ivec2 corner{0}, size{0};

    glm::ivec2 end() const { return corner + size; }
    bool holds(glm::ivec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
    }
};

// GLUT's bitmap fonts, drawn once into a texture. They come in fixed sizes; a texture can be
// magnified for a large window, and is quicker to draw.
class Glyphs {
  public:
    enum Face { Small, Large };

    void bind();
    static int advance(Face face, char c);
    static int lineHeight(Face face) { return face == Small ? 16 : 24; }
    static glm::ivec2 cellOf(Face face, char c); // its top left in the texture
    static constexpr int cell = 32, side = 512;

  private:
    std::optional<Texture> texture_;
};

struct Font {
    Glyphs::Face face;
    int scale;

    static Font toSuit(glm::ivec2 pictureSize);
    int line() const { return Glyphs::lineHeight(face) * scale; }
    int gap() const { return line() * 3 / 8; } // the margin that goes with it
    int width(const std::string &text) const;
    std::vector<std::string> wrapped(const std::string &text, int mostWidth) const;
};

// Flat drawing over the picture, in pixels from its top left, until the end of its scope.
class Canvas {
  public:
    Canvas(Glyphs &glyphs, glm::ivec2 pictureSize);

    void fill(const Box &box, Color color) const;
    void line(glm::vec2 from, glm::vec2 to, float width, Color color) const;
    void disc(glm::vec2 centre, float radius, Color color) const;
    void write(glm::ivec2 corner, const std::string &text, Color color, Font in) const;
    void write(glm::ivec2 corner, const std::string &text, Color color) const {
        write(corner, text, color, font);
    }

    // Wrapped text on a backing, cut short with dots if `room` is too low. Returns what it covered.
    enum Anchor { Top, Bottom };
    Box note(const Box &room, Anchor anchor, const std::string &text, Color color) const;

    const glm::ivec2 size;
    const Font font;

  private:
    SavedState saved_{GL_ENABLE_BIT | GL_TEXTURE_BIT | GL_COLOR_BUFFER_BIT};
};
