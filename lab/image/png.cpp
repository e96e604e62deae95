// Compressing is nearly all of the work, and libdeflate does it several times as fast as the zlib
// inside a PNG library.
#include "image.h"

#include <libdeflate.h>

#include <cstring>
#include <memory>

namespace {

std::string bigEndian(size_t number) {
    return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

std::string chunk(const char *type, const std::string &data) {
    const std::string body = type + data;
    return bigEndian(data.size()) + body + bigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

// From the top down, each row as its difference from the one above, which suits smooth shading.
std::vector<uint8_t> filteredRows(const Image &image) {
    constexpr uint8_t filterUp = 2;
    const size_t width = image.size.x, rowSize = 1 + 3 * width;
    std::vector<uint8_t> rows(rowSize * image.size.y);
    const std::vector<Pixel> black(width, Pixel(0));
    const Pixel *above = black.data();
    for (int y = 0; y < image.size.y; ++y) {
        const Pixel *row = &image.at(0, image.size.y - 1 - y);
        uint8_t *out = &rows[rowSize * y];
        *out++ = filterUp;
        for (size_t x = 0; x < width; ++x) {
            if (std::memcmp(&row[x], &above[x], sizeof(Pixel)) == 0) continue; // as most are
            const Pixel change = image.reordered(row[x] - above[x]);
            std::memcpy(&out[3 * x], &change, 3);
        }
        above = row;
    }
    return rows;
}

std::string compressed(const std::vector<uint8_t> &bytes) {
    constexpr int level = 1;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    const size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const std::unique_ptr<char[]> out(new char[room]); // left unset, as little of it is used
    return {out.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                                out.get(), room)};
}

} // namespace

std::string opaquePng(const Image &image) {
    const std::string eightBitRgb = {8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", bigEndian(image.size.x) + bigEndian(image.size.y) + eightBitRgb) +
           chunk("IDAT", compressed(filteredRows(image))) + chunk("IEND", "");
}
