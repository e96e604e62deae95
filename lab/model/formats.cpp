#include "formats.h"

#include "lab/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

void requireFewEnough(uint64_t triangles) {
    if (triangles > 5'000'000) throw std::runtime_error("over the limit of 5,000,000 triangles");
}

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

void takeLine(std::string_view &text, std::vector<std::string_view> &words) {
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

std::string vettedStl(std::string bytes) {
    if (bytes.find('\0') != std::string::npos && !startsWith(bytes, "\xFF\xFE") &&
        !startsWith(bytes, "\xFE\xFF")) {
        uint64_t count = 0;
        for (size_t i = 0; i < 4 && bytes.size() >= 84; ++i)
            count |= uint64_t(uint8_t(bytes[80 + i])) << 8 * i;
        if (bytes.size() < 84 + 50 * count)
            throw std::runtime_error("truncated, or not an STL file: it is too short for the " +
                                     std::to_string(count) + " triangles that its header promises");
        requireFewEnough(count);
        bytes.resize(84 + 50 * count); // Assimp knows a binary file by its exact length
        return bytes;
    }

    const std::string text = lowerCase(plainText(std::move(bytes)));
    std::string clean;
    std::vector<std::string_view> words;
    uint64_t vertices = 0;
    bool open = false;
    for (std::string_view rest = text; !rest.empty();) {
        takeLine(rest, words);
        if (words.empty()) continue;
        if (clean.empty() && words[0] != "solid") break;
        open = words[0] != "endsolid";
        if (words[0] == "vertex") {
            if (words.size() != 4)
                throw std::runtime_error("truncated or damaged: a vertex needs three numbers");
            for (size_t i = 1; i < 4; ++i) finiteNumber(words[i]);
            requireFewEnough(++vertices / 3);
        }
        for (const std::string_view word : words) clean.append(word) += ' ';
        clean.back() = '\n';
    }
    if (clean.empty()) throw std::runtime_error("not an STL file");
    if (open) throw std::runtime_error("truncated: there is no 'endsolid' at the end");
    return clean;
}

std::string vettedGltf(std::string bytes) {
    if (startsWith(bytes, "glTF")) return bytes;
    std::string text = plainText(std::move(bytes));
    const size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string::npos || text[first] != '{')
        throw std::runtime_error("not a glTF file");
    return text;
}
