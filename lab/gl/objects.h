#pragma once

#include "lab/image/image.h"

#include <GL/glew.h>

// Owns one OpenGL object, given the pair of functions that make and delete its kind.
class GlName {
  public:
    using Generate = void(GLAPIENTRY *)(GLsizei, GLuint *);
    using Delete = void(GLAPIENTRY *)(GLsizei, const GLuint *);

    GlName(Generate generate, Delete remove) : remove_(remove) { generate(1, &name_); }
    GlName(const GlName &) = delete;
    GlName &operator=(const GlName &) = delete;
    ~GlName() { remove_(1, &name_); }

    operator GLuint() const { return name_; }

  private:
    GLuint name_ = 0;
    Delete remove_;
};

// Restores the given groups of state at the end of its scope.
class SavedState {
  public:
    explicit SavedState(GLbitfield groups) { glPushAttrib(groups); }
    SavedState(const SavedState &) = delete;
    SavedState &operator=(const SavedState &) = delete;
    ~SavedState() { glPopAttrib(); }
};

class Texture {
  public:
    // An image that is larger than the driver allows is shrunk to fit.
    Texture(const Image &image, GLint minFilter, GLint magFilter = GL_LINEAR);

    void bind() const { glBindTexture(GL_TEXTURE_2D, name_); }

  private:
    GlName name_{glGenTextures, glDeleteTextures};
};
