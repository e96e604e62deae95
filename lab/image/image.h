#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

#include <string>
#include <vector>

using Pixel = glm::u8vec4; // RGBA

struct Image {
    glm::ivec2 size{0};
    std::vector<Pixel> pixels; // the bottom row first, as OpenGL has them
    // OpenGL hands a window's pixels over several times as fast in their own order, which is BGRA.
    bool hasBlueFirst = false;

    Image() = default;
    explicit Image(glm::ivec2 newSize) { resize(newSize); }

    void resize(glm::ivec2 newSize) {
        size = newSize;
        pixels.resize(size_t(size.x) * size.y, Pixel(0));
    }
    // From RGBA to the order of its pixels, or back.
    Pixel reordered(Pixel pixel) const {
        return hasBlueFirst ? Pixel(pixel.b, pixel.g, pixel.r, pixel.a) : pixel;
    }
    Pixel &at(int x, int y) { return pixels[size_t(y) * size.x + x]; }
    const Pixel &at(int x, int y) const { return pixels[size_t(y) * size.x + x]; }
};

Image whiteImage();

// The bytes of a PNG file with no alpha channel.
std::string opaquePng(const Image &image);

Image resized(const Image &image, glm::ivec2 size);
