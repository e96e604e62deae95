#include "model_text.h"

#include <glm/common.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <stdexcept>

std::string plainText(std::string bytes) {
    if (bytes.find('\0') != std::string::npos)
        throw std::runtime_error("this is UTF-16 or not text at all; save it as UTF-8");
    for (const std::string_view blank : {"\uFEFF", "\u00A0", "\u200B"})
        for (size_t at = 0; (at = bytes.find(blank, at)) != std::string::npos;)
            std::fill_n(&bytes[at], blank.size(), ' ');
    for (size_t at = 0; (at = bytes.find('\r', at)) != std::string::npos;)
        bytes[at] = bytes[at + 1] == '\n' ? ' ' : '\n';
    return bytes;
}

void takeLine(std::string_view &text, LineWords &words) {
    words.clear();
    const size_t end = std::min(text.find('\n'), text.size());
    const auto blank = [&](size_t at) { return static_cast<unsigned char>(text[at]) <= ' '; };
    for (size_t at = 0; at < end; ++at) {
        const size_t start = at;
        while (at < end && !blank(at)) ++at;
        if (at > start) words.push_back(text.substr(start, at - start));
    }
    text.remove_prefix(std::min(end + 1, text.size()));
}

double finiteNumber(std::string_view word) {
    double value = 0;
    const auto reads = [&](std::string_view text) {
        const auto [end, error] = std::from_chars(text.data() + (text[0] == '+' ? 1 : 0),
                                                  text.data() + text.size(), value);
        return error == std::errc() && end == text.data() + text.size() && std::isfinite(value);
    };
    if (reads(word)) return value;
    std::string withPoint(word);
    std::replace(withPoint.begin(), withPoint.end(), ',', '.');
    if (reads(withPoint)) return value;
    throw std::runtime_error("'" + std::string(word.substr(0, 40)) + "' is not a finite number");
}

double numberOrZero(std::string_view word) {
    const auto undefined = [](char c) { return c == 'n' || c == 'N' || c == '#'; };
    return std::any_of(word.begin(), word.end(), undefined) ? 0 : finiteNumber(word);
}

uint64_t asIndex(double value) {
    return value >= 0 && value < 1e15 ? uint64_t(value) : uint64_t(1e15);
}

double NumberType::read(const char *at, bool bigEndian) const {
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes; ++i)
        bits = bits << 8 | uint8_t(at[bigEndian ? i : bytes - 1 - i]);
    if (kind == Unsigned) return double(bits);
    const uint64_t sign = uint64_t(0x80) << (8 * (std::max<size_t>(bytes, 1) - 1));
    if (kind == Signed) return double(int64_t(bits ^ sign) - int64_t(sign));
    if (bytes == 4) return glm::uintBitsToFloat(uint32_t(bits));
    double value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}
