#include "formats.h"

#include "lab/text.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace {

using Words = std::vector<std::string_view>;

struct Property {
    size_t countBytes; // 0 unless it is a list
    size_t valueBytes;
};

struct Element {
    bool isFace;
    uint64_t count;
    std::vector<Property> properties;
};

std::runtime_error truncated() {
    return std::runtime_error("truncated: it has less data than its header promises");
}

size_t bytesOf(std::string_view type) {
    static const std::map<std::string_view, size_t> sizes = {
        {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    if (sizes.count(type) == 0)
        throw std::runtime_error("unknown PLY type '" + std::string(type) + "'");
    return sizes.at(type);
}

uint64_t countIn(std::string_view word) {
    return uint64_t(std::clamp(finiteNumber(word), 0.0, 1e15));
}

void appendLine(std::string &text, const Words &words) {
    for (const std::string_view word : words) text.append(word) += ' ';
    text.back() = '\n';
}

// The data after the header, as text or as binary.
class Body {
  public:
    Body(std::string_view data, std::string_view format) : rest_(data), format_(format) {}

    // Steps over one item and returns the length of its first list. Text is copied to `clean`.
    uint64_t take(const Element &element, std::string &clean) {
        if (format_ == "ascii") startLine(clean);
        uint64_t firstList = 0;
        for (const Property &property : element.properties) {
            const uint64_t length = property.countBytes > 0 ? takeCount(property.countBytes) : 1;
            if (property.countBytes > 0 && firstList == 0) firstList = length;
            skip(length, property.valueBytes);
        }
        return firstList;
    }

  private:
    void startLine(std::string &clean) {
        do {
            if (rest_.empty()) throw truncated();
            takeLine(rest_, words_);
        } while (words_.empty());
        for (const std::string_view word : words_) finiteNumber(word);
        appendLine(clean, words_);
        used_ = 0;
    }

    void skip(uint64_t values, size_t bytesEach) {
        const bool text = format_ == "ascii";
        if (values > (text ? words_.size() - used_ : rest_.size() / bytesEach)) throw truncated();
        if (text)
            used_ += values;
        else
            rest_.remove_prefix(values * bytesEach);
    }

    uint64_t takeCount(size_t bytes) {
        const char *start = rest_.data();
        skip(1, bytes);
        if (format_ == "ascii") return countIn(words_[used_ - 1]);
        uint64_t count = 0;
        for (size_t i = 0; i < bytes; ++i)
            count = count << 8 | uint8_t(start[format_ == "binary_big_endian" ? i : bytes - 1 - i]);
        return count;
    }

    std::string_view rest_, format_;
    Words words_;
    size_t used_ = 0;
};

} // namespace

std::string vettedPly(std::string bytes) {
    const bool binary = bytes.substr(0, 1000).find("format binary") != std::string::npos;
    if (!binary) bytes = plainText(std::move(bytes));
    std::string_view rest = bytes, format;
    Words words;
    while (words.empty() && !rest.empty()) takeLine(rest, words);
    if (words.empty() || lowerCase(std::string(words[0])) != "ply")
        throw std::runtime_error("not a PLY file");

    std::string clean = "ply\n";
    std::vector<Element> elements;
    while (words.empty() || words[0] != "end_header") {
        if (rest.empty()) throw std::runtime_error("truncated: the header has no end");
        takeLine(rest, words);
        if (words.size() == 3 && words[0] == "format")
            format = words[1];
        else if (words.size() == 3 && words[0] == "element")
            elements.push_back({words[1] == "face", countIn(words[2]), {}});
        else if (words.size() >= 3 && words[0] == "property" && !elements.empty())
            elements.back().properties.push_back(
                words.size() == 5 ? Property{bytesOf(words[2]), bytesOf(words[3])}
                                  : Property{0, bytesOf(words[1])});
        else
            continue;
        appendLine(clean, words);
    }
    if (format.empty()) throw std::runtime_error("damaged: the header names no format");
    clean += "end_header\n";

    for (const Element &element : elements) {
        if (element.isFace) requireFewEnough(element.count);
        if (element.count > rest.size()) throw truncated();
    }
    Body body(rest, format);
    uint64_t triangles = 0;
    for (const Element &element : elements)
        for (uint64_t i = 0; i < element.count; ++i) {
            const uint64_t corners = body.take(element, clean);
            if (element.isFace && corners == 0)
                throw std::runtime_error("damaged: a face has no corners");
            if (element.isFace && corners > 2) requireFewEnough(triangles += corners - 2);
        }
    if (triangles == 0) throw std::runtime_error("it has no faces");
    // Assimp takes a first data byte of 10 for part of the header's line end, unless one comes
    // first.
    if (binary) clean.append(startsWith(rest, "\n") ? "\n" : "").append(rest);
    return clean;
}
