#include "image_file.h"

#include "lab/base/text.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace {

constexpr int maxMebibytes = 512;
constexpr int64_t maxMegapixels = 128;

// Feeds stb_image, and notices when it wants more than there is: it would take a truncated BMP or
// TGA for a whole one.
struct Stream {
    std::string_view rest;
    const char *readAhead = nullptr; // stb's own buffer, which it need not fill
    bool ranOut = false;

    static int read(void *self, char *target, int wanted) {
        Stream &stream = *static_cast<Stream *>(self);
        if (stream.readAhead == nullptr) stream.readAhead = target;
        const size_t count = stream.rest.copy(target, wanted);
        stream.ranOut |= count < size_t(target == stream.readAhead ? 1 : wanted);
        stream.rest.remove_prefix(count);
        return int(count);
    }
    static void skip(void *self, int count) {
        std::string_view &rest = static_cast<Stream *>(self)->rest;
        rest.remove_prefix(std::min(rest.size(), size_t(count)));
    }
    static int atEnd(void *self) { return static_cast<Stream *>(self)->rest.empty() ? 1 : 0; }
};

// Cameras store a photo as the sensor saw it, with an Exif tag from 1 to 8 that says how to turn
// it.
int exifOrientation(std::string_view bytes) {
    const size_t marker = bytes.substr(0, 1 << 16).find(std::string_view("Exif\0\0", 6));
    if (!startsWith(bytes, "\xFF\xD8") || marker == std::string_view::npos) return 1;
    const std::string_view tiff = bytes.substr(marker + 6);
    const auto number = [&](size_t at, size_t length) {
        size_t value = 0;
        for (size_t i = 0; i < length && at + length <= tiff.size(); ++i)
            value = value << 8 | uint8_t(tiff[at + (tiff[0] == 'I' ? length - 1 - i : i)]);
        return value;
    };
    const size_t directory = number(4, 4);
    for (size_t entry = 0; entry < number(directory, 2); ++entry)
        if (const size_t at = directory + 2 + 12 * entry; number(at, 2) == 0x112)
            return int(std::clamp<size_t>(number(at + 8, 2), 1, 8));
    return 1;
}

Image upright(const unsigned char *topFirst, glm::ivec2 stored, int orientation) {
    const bool transposed = orientation >= 5;
    const bool mirrorX = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool mirrorY =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image image(transposed ? glm::ivec2(stored.y, stored.x) : stored);
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x) {
            glm::ivec2 from = transposed ? glm::ivec2(y, x) : glm::ivec2(x, y);
            if (mirrorX) from.x = stored.x - 1 - from.x;
            if (mirrorY) from.y = stored.y - 1 - from.y;
            const unsigned char *rgba = topFirst + 4 * (size_t(from.y) * stored.x + from.x);
            image.at(x, image.size.y - 1 - y) = {rgba[0], rgba[1], rgba[2], rgba[3]};
        }
    return image;
}

} // namespace

Image readImage(const fs::path &path) {
    const std::string bytes = readFile(path, maxMebibytes);
    if (startsWith(bytes, "BM") && bytes.size() > 34 && bytes[14] >= 40 &&
        (bytes[30] == 1 || bytes[30] == 2))
        throw FileError(path,
                        "a run-length (RLE) BMP cannot be read; save it uncompressed, or as a PNG");
    glm::ivec2 size{0};
    int channels = 0;
    const auto *data = reinterpret_cast<const unsigned char *>(bytes.data());
    if (stbi_info_from_memory(data, int(bytes.size()), &size.x, &size.y, &channels) == 0)
        throw FileError(
            path,
            "not a PNG, JPEG, BMP or TGA image, or one that is damaged or over the limit of " +
                std::to_string(maxMegapixels) + " megapixels");
    // A BMP that is stored top first has a negative height.
    if (std::abs(int64_t(size.x) * size.y) > maxMegapixels * 1'000'000)
        throw FileError(path, std::to_string(size.x) + "x" + std::to_string(size.y) +
                                  " is over the limit of " + std::to_string(maxMegapixels) +
                                  " megapixels");

    Stream stream{bytes};
    const stbi_io_callbacks callbacks{Stream::read, Stream::skip, Stream::atEnd};
    const std::unique_ptr<unsigned char, void (*)(void *)> pixels(
        stbi_load_from_callbacks(&callbacks, &stream, &size.x, &size.y, &channels, 4),
        stbi_image_free);
    if (stream.ranOut) throw FileError(path, "the image is truncated");
    if (!pixels)
        throw FileError(path, std::string("the image is damaged: ") + stbi_failure_reason());
    if (size.x < 1 || size.y < 1) throw FileError(path, "the image has no pixels");
    return upright(pixels.get(), size, exifOrientation(bytes));
}
