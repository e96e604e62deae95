#include "image.h"

#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

#include <stdexcept>

Image whiteImage() {
    Image image({2, 2});
    image.pixels.assign(4, Pixel(255));
    return image;
}

std::string opaquePng(const Image &image) {
    std::vector<unsigned char> rgb(image.pixels.size() * 3);
    auto out = rgb.begin();
    for (int y = image.size.y - 1; y >= 0; --y)
        for (int x = 0; x < image.size.x; ++x)
            for (int channel = 0; channel < 3; ++channel) *out++ = image.at(x, y)[channel];

    std::string bytes;
    const auto append = [](void *target, void *data, int count) {
        static_cast<std::string *>(target)->append(static_cast<const char *>(data), count);
    };
    stbi_write_force_png_filter = 2; // "up" suits smooth shading, and saves trying all five
    if (stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 3, rgb.data(), 0) == 0)
        throw std::runtime_error("not enough memory to encode the PNG");
    return bytes;
}

Image resized(const Image &image, glm::ivec2 size) {
    Image result(size);
    if (stbir_resize_uint8(&image.pixels[0].x, image.size.x, image.size.y, 0, &result.pixels[0].x,
                           size.x, size.y, 0, 4) == 0)
        throw std::runtime_error("not enough memory to shrink the texture");
    return result;
}
