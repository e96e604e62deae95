#include "image.h"

#include <stb/stb_image_resize.h>

#include <stdexcept>

Image whiteImage() {
    Image image({2, 2});
    image.pixels.assign(4, Pixel(255));
    return image;
}

Image resized(const Image &image, glm::ivec2 size) {
    Image result(size);
    if (stbir_resize_uint8(&image.pixels[0].x, image.size.x, image.size.y, 0, &result.pixels[0].x,
                           size.x, size.y, 0, 4) == 0)
        throw std::runtime_error("not enough memory to shrink the texture");
    return result;
}
