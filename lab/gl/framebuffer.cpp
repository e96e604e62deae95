#include "framebuffer.h"

#include <algorithm>
#include <stdexcept>

namespace {

constexpr GLenum flipY = 0x8BBB; // GL_FRAMEBUFFER_FLIP_Y_MESA

// Mesa stores a window upside down, and so rounds a few of its pixels differently. Storing ours the
// same way makes a file equal the window exactly.
bool storedTopFirst() {
    static const bool can = GLEW_ARB_framebuffer_no_attachments &&
                            glewGetExtension("GL_MESA_framebuffer_flip_y") == GL_TRUE;
    return can;
}

GLenum formatOf(const Image &image) {
    return image.hasBlueFirst ? GL_BGRA : GL_RGBA;
}

} // namespace

void clearTo(const glm::vec4 &color) {
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

int samplesUpTo(int wanted) {
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    return std::min(wanted, most) > 1 ? std::min(wanted, most) : 0;
}

void Framebuffer::resize(glm::ivec2 size) {
    GLint textureLimit = 0, bufferLimit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &textureLimit);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &bufferLimit);
    const GLint limit = std::min(textureLimit, bufferLimit);
    const std::string flag = "--size " + std::to_string(size.x) + "x" + std::to_string(size.y);
    if (std::max(size.x, size.y) > limit)
        throw std::runtime_error(flag + " is too large: this driver takes 1 to " +
                                 std::to_string(limit) + " pixels a side");

    const auto attach = [&](GLenum point, GLuint buffer, GLenum format) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
    };
    attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24);
    if (samples_ > 0) {
        attach(GL_COLOR_ATTACHMENT0, sampledColor_, format_);
    } else {
        const SavedState saved(GL_TEXTURE_BIT);
        glBindTexture(GL_TEXTURE_2D, color_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, format_, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_, 0);
    }
    if (storedTopFirst()) glFramebufferParameteri(GL_FRAMEBUFFER, flipY, GL_TRUE);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error(flag + ": the driver has no room for a picture of this size" +
                                 (samples_ > 0 ? ". --samples 1 needs less" : ""));
    size_ = size;
}

Framebuffer::Use::Use(Framebuffer &framebuffer, glm::ivec2 size) : framebuffer_(framebuffer) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name_);
    if (framebuffer.size_ != size) framebuffer.resize(size);
}

void Framebuffer::Use::read(Image &image) const {
    image.resize(framebuffer_.size_);
    glReadPixels(0, 0, image.size.x, image.size.y, formatOf(image), GL_UNSIGNED_BYTE,
                 image.pixels.data());
}

Image Framebuffer::Use::read() const {
    Image image;
    read(image);
    return image;
}

glm::vec4 Framebuffer::Use::readPixel(glm::ivec2 fromBottomLeft) const {
    glm::vec4 value(0);
    glReadPixels(fromBottomLeft.x, fromBottomLeft.y, 1, 1, GL_RGBA, GL_FLOAT, &value.x);
    return value;
}

std::vector<glm::vec4> Framebuffer::Use::readFloats() const {
    const glm::ivec2 size = framebuffer_.size_;
    std::vector<glm::vec4> colors(size_t(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, colors.data());
    return colors;
}

std::vector<float> Framebuffer::Use::readDepths() const {
    const glm::ivec2 size = framebuffer_.size_;
    std::vector<float> depths(size_t(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    return depths;
}

void Framebuffer::Use::write(const Image &image) const {
    const SavedState saved(GL_TEXTURE_BIT);
    glBindTexture(GL_TEXTURE_2D, framebuffer_.color_);
    for (int y = 0; y < image.size.y; ++y)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, storedTopFirst() ? image.size.y - 1 - y : y,
                        image.size.x, 1, formatOf(image), GL_UNSIGNED_BYTE, &image.at(0, y));
}

void Framebuffer::Use::copyToPrevious(glm::ivec4 part, glm::ivec2 offset) const {
    if (GLuint(previous_) == framebuffer_.name_) return;
    const glm::ivec4 from(part.x, part.y, part.x + part.z, part.y + part.w),
        to = from + glm::ivec4(offset, offset);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, previous_);
    glBlitFramebuffer(from.x, from.y, from.z, from.w, to.x, to.y, to.z, to.w, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name_);
}
