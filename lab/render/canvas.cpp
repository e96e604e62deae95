#include "canvas.h"

#include "lab/base/text.h"
#include "lab/gl/framebuffer.h"

#include <GL/freeglut.h>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace {

constexpr int solid =
    8; // the side of a white square at the texture's last corner, for plain shapes

void *glutFont(Glyphs::Face face) {
    return face == Glyphs::Small ? GLUT_BITMAP_HELVETICA_12 : GLUT_BITMAP_HELVETICA_18;
}

// The fonts are ASCII here: a tab shows as a space, and any other character as one question mark.
std::string inAscii(const std::string &text) {
    std::string result;
    for (const unsigned char c : text)
        if ((c & 0xC0) != 0x80) result += c == '\t' ? ' ' : c < ' ' || c > '~' ? '?' : char(c);
    return result;
}

Image drawGlyphs() {
    Framebuffer framebuffer;
    const Framebuffer::Use target(framebuffer, glm::ivec2(Glyphs::side));
    const SavedState saved(GL_ENABLE_BIT | GL_VIEWPORT_BIT);
    glViewport(0, 0, Glyphs::side, Glyphs::side);
    glClearColor(1, 1, 1, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glColor4f(1, 1, 1, 1);
    for (const Glyphs::Face face : {Glyphs::Small, Glyphs::Large})
        for (char c = ' '; c <= '~'; ++c) {
            const glm::ivec2 cell = Glyphs::cellOf(face, c);
            glWindowPos2i(cell.x, Glyphs::side - cell.y - Glyphs::lineHeight(face) * 3 / 4);
            glutBitmapCharacter(glutFont(face), c);
        }
    Image image = target.read();
    for (int i = 0; i < solid * solid; ++i)
        image.at(Glyphs::side - 1 - i % solid, i / solid) = Pixel(255);
    return image;
}

void beginShape(GLenum kind, Color color) {
    glColor4fv(glm::value_ptr(color));
    glTexCoord2f(1 - 0.5F * solid / Glyphs::side, 0.5F * solid / Glyphs::side);
    glBegin(kind);
}

constexpr glm::ivec2 squareCorners[] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

} // namespace

void Glyphs::bind() {
    if (!texture_) texture_.emplace(drawGlyphs(), GL_NEAREST, GL_NEAREST);
    texture_->bind();
}

int Glyphs::advance(Face face, char c) {
    return glutBitmapWidth(glutFont(face), c);
}

glm::ivec2 Glyphs::cellOf(Face face, char c) {
    const int index = c - ' ' + (face == Small ? 0 : 96), perRow = side / cell;
    return glm::ivec2(index % perRow, index / perRow) * cell;
}

Font Font::toSuit(glm::ivec2 pictureSize) {
    const int shorter = std::min(pictureSize.x, pictureSize.y);
    if (shorter < 780) return {Glyphs::Small, 1};
    return {Glyphs::Large, std::max(1, (shorter + 200) / 900)};
}

int Font::width(const std::string &text) const {
    int total = 0;
    for (const char c : inAscii(text)) total += Glyphs::advance(face, c) * scale;
    return total;
}

std::vector<std::string> Font::wrapped(const std::string &text, int mostWidth) const {
    std::vector<std::string> lines;
    for (const std::string &paragraph : split(text, '\n')) {
        const std::string plain = inAscii(paragraph);
        for (size_t start = 0; start < plain.size();) {
            size_t end = start + 1;
            for (int used = Glyphs::advance(face, plain[start]) * scale; end < plain.size(); ++end)
                if ((used += Glyphs::advance(face, plain[end]) * scale) > mostWidth) break;
            const size_t space = std::string_view(plain).substr(start, end - start + 1).rfind(' ');
            const bool atSpace = end < plain.size() && space != std::string::npos && space > 0;
            lines.push_back(plain.substr(start, atSpace ? space : end - start));
            start = atSpace ? start + space + 1 : end;
        }
    }
    return lines;
}

Canvas::Canvas(Glyphs &glyphs, glm::ivec2 pictureSize)
    : size(pictureSize), font(Font::toSuit(pictureSize)) {
    glyphs.bind();
    glViewport(0, 0, size.x, size.y);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, size.x, size.y, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void Canvas::fill(const Box &box, Color color) const {
    beginShape(GL_QUADS, color);
    for (const glm::ivec2 corner : squareCorners)
        glVertex2iv(glm::value_ptr(box.corner + corner * box.size));
    glEnd();
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, Color color) const {
    if (from == to) return;
    const glm::vec2 along = glm::normalize(to - from),
                    across = glm::vec2(-along.y, along.x) * width / 2.0F;
    beginShape(GL_QUADS, color);
    for (const glm::vec2 corner : {from - across, from + across, to + across, to - across})
        glVertex2f(corner.x, corner.y);
    glEnd();
}

void Canvas::disc(glm::vec2 centre, float radius, Color color) const {
    constexpr int sides = 24;
    beginShape(GL_POLYGON, color);
    for (int i = 0; i < sides; ++i) {
        const float angle = glm::two_pi<float>() * float(i) / sides;
        glVertex2f(centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle));
    }
    glEnd();
}

void Canvas::write(glm::ivec2 corner, const std::string &text, Color color, Font in) const {
    beginShape(GL_QUADS, color);
    for (const char c : inAscii(text)) {
        const glm::ivec2 extent(Glyphs::advance(in.face, c), Glyphs::lineHeight(in.face));
        for (const glm::ivec2 part : squareCorners) {
            const glm::vec2 texel =
                glm::vec2(Glyphs::cellOf(in.face, c) + part * extent) / float(Glyphs::side);
            glTexCoord2f(texel.x, 1 - texel.y);
            glVertex2iv(glm::value_ptr(corner + part * extent * in.scale));
        }
        corner.x += extent.x * in.scale;
    }
    glEnd();
}

Box Canvas::note(const Box &room, Anchor anchor, const std::string &text, Color color) const {
    const int gap = font.gap();
    std::vector<std::string> lines = font.wrapped(text, room.size.x - 2 * gap);
    const auto mostLines = size_t(std::max(2, (room.size.y - gap) / font.line()));
    if (lines.size() > mostLines) {
        lines.resize(mostLines);
        lines.back() = "...";
    }
    Box box{room.corner, {0, lines.empty() ? 0 : int(lines.size()) * font.line() + gap}};
    for (const std::string &line : lines)
        box.size.x = std::max(box.size.x, font.width(line) + 2 * gap);
    if (anchor == Bottom) box.corner.y = room.end().y - box.size.y;
    fill(box, ink::backing);
    for (size_t i = 0; i < lines.size(); ++i)
        write(box.corner + glm::ivec2(gap, gap / 2 + int(i) * font.line()), lines[i], color);
    return box;
}
