#include "objects.h"

#include <glm/common.hpp>

Texture::Texture(const Image &image, GLint minFilter, GLint magFilter) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    const glm::ivec2 size = glm::min(image.size, limit);
    const Image shrunk = size == image.size ? Image() : resized(image, size);
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minFilter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magFilter);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (size == image.size ? image : shrunk).pixels.data());
    if (minFilter != GL_LINEAR && minFilter != GL_NEAREST) glGenerateMipmap(GL_TEXTURE_2D);
}
