#pragma once

#include "objects.h"

#include <glm/vec4.hpp>

// The whole framebuffer at once, which software rendering does far faster than a part of it.
void clearTo(const glm::vec4 &color);

// As many for each pixel as the driver has, or 0 for no multisampling.
int samplesUpTo(int wanted);

// Somewhere to draw that can be read back. A window cannot be: its covered pixels are undefined.
class Framebuffer {
  public:
    // Sends drawing to a framebuffer until the end of its scope.
    class Use {
      public:
        Use(Framebuffer &framebuffer, glm::ivec2 size); // throws past the driver's limit
        Use(const Use &) = delete;
        Use &operator=(const Use &) = delete;
        ~Use() { glBindFramebuffer(GL_FRAMEBUFFER, previous_); }

        void read(Image &image) const; // in the image's own order
        Image read() const;
        glm::vec4 readPixel(glm::ivec2 fromBottomLeft) const;
        std::vector<glm::vec4> readFloats() const;
        std::vector<float> readDepths() const;
        void write(const Image &image) const; // replaces the colours, and keeps the depths
        // The part is x, y, width and height. Several samples can be copied only whole, and become
        // one. If the previous framebuffer is this one, the picture is there already.
        void copyToPrevious(glm::ivec4 part, glm::ivec2 offset = {0, 0}) const;

      private:
        Framebuffer &framebuffer_;
        GLint previous_ = 0;
    };

    // Left to choose, Mesa orders the bytes as a window's, and copying to one needs no shader.
    static constexpr GLint likeAWindow = GL_RGBA;

    explicit Framebuffer(GLint format = GL_RGBA8, int samples = 0)
        : format_(format), samples_(samples) {}

  private:
    void resize(glm::ivec2 size);

    GLint format_;
    int samples_;
    glm::ivec2 size_{0};
    GlName name_{glGenFramebuffers, glDeleteFramebuffers};
    GlName color_{glGenTextures, glDeleteTextures};
    GlName sampledColor_{glGenRenderbuffers, glDeleteRenderbuffers};
    GlName depth_{glGenRenderbuffers, glDeleteRenderbuffers};
};
