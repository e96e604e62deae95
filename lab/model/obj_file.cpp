#include "obj_file.h"

#include "formats.h"
#include "polygon.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <stdexcept>

namespace {

using Words = std::vector<std::string_view>;

enum Kind { Position, TextureCoordinate, Normal };
using Corner = std::array<uint32_t, 3>; // an index of each kind, from 1; 0 if there is none

class ObjReader {
  public:
    void take(const Words &words, bool isLast) {
        if (words[0] == "v")
            takePosition(words);
        else if (words[0] == "vt")
            takeAttribute(words, TextureCoordinate);
        else if (words[0] == "vn")
            takeAttribute(words, Normal);
        else if (words[0] == "f" && (words.size() > 3 || isLast))
            takeFace(words, isLast);
    }

    std::vector<Vertex> triangles() const {
        if (triangleCount_ == 0)
            throw std::runtime_error("it has no faces: truncated, or not an OBJ file");
        // Floats would lose the detail of a surveyed model that lies kilometres from the origin.
        const glm::dvec3 first = valueOf(corners_[0], Position),
                         origin = glm::length(first) >= 100 ? first : glm::dvec3(0);
        std::vector<Vertex> result, face;
        result.reserve(3 * triangleCount_);
        auto corner = corners_.begin();
        for (const uint32_t size : faceSizes_) {
            face.resize(size);
            for (Vertex &vertex : face) {
                vertex = {valueOf(*corner, Position) - origin, valueOf(*corner, Normal),
                          valueOf(*corner, TextureCoordinate)};
                ++corner;
            }
            triangulate(face, result);
        }
        return result;
    }

  private:
    glm::dvec3 valueOf(const Corner &corner, Kind kind) const {
        const std::deque<glm::dvec3> &values = values_[kind];
        if (corner[kind] == 0 || (kind != Position && values.empty())) return glm::dvec3(0);
        if (corner[kind] <= values.size()) return values[corner[kind] - 1];
        const char *const names[] = {"vertex", "texture coordinate", "normal"};
        throw std::runtime_error("a face uses " + std::string(names[kind]) + " index " +
                                 std::to_string(corner[kind]) + ", out of range: there are only " +
                                 std::to_string(values.size()));
    }

    void takePosition(const Words &words) {
        if (words.size() < 4)
            throw std::runtime_error("truncated or damaged: a vertex needs three numbers");
        values_[Position].emplace_back(finiteNumber(words[1]), finiteNumber(words[2]),
                                       finiteNumber(words[3]));
    }

    void takeAttribute(const Words &words, Kind kind) {
        glm::dvec3 &value = values_[kind].emplace_back(0);
        for (size_t i = 1; i < std::min<size_t>(words.size(), 4); ++i) {
            // Exporters write "nan" for the normal of a flat triangle. It is made again, like a
            // zero.
            const bool undefined =
                kind == Normal && std::any_of(words[i].begin(), words[i].end(), [](char c) {
                    return c == 'n' || c == 'N' || c == '#';
                });
            value[int(i) - 1] = undefined ? 0 : finiteNumber(words[i]);
        }
    }

    void takeFace(const Words &words, bool isLast) {
        const auto slashes = [](std::string_view word) {
            return std::count(word.begin(), word.end(), '/');
        };
        if (words.size() < 4 || (isLast && slashes(words.back()) != slashes(words[1])))
            throw std::runtime_error("truncated or damaged: the face is incomplete");
        requireFewEnough(triangleCount_ += words.size() - 3);
        faceSizes_.push_back(uint32_t(words.size() - 1));
        for (size_t i = 1; i < words.size(); ++i) corners_.push_back(cornerIn(words[i]));
    }

    // 1, 1/2, 1//3 or 1/2/3. A negative index counts back from the last one so far.
    Corner cornerIn(std::string_view word) const {
        Corner corner{};
        const char *at = word.data(), *const end = at + word.size();
        for (size_t kind = 0; at < end; ++kind) {
            const bool given = kind == Position || *at != '/';
            int64_t index = 0;
            at = std::from_chars(at, end, index).ptr;
            if (index < 0 && kind < 3) index += int64_t(values_[kind].size()) + 1;
            if (kind > Normal || (given && (index < 1 || index > UINT32_MAX)) ||
                (at < end && *at++ != '/'))
                throw std::runtime_error("the face index '" + std::string(word.substr(0, 40)) +
                                         "' is out of range or not a number");
            corner[kind] = uint32_t(index);
        }
        return corner;
    }

    std::array<std::deque<glm::dvec3>, 3> values_; // of each kind
    std::deque<Corner> corners_;
    std::vector<uint32_t> faceSizes_;
    uint64_t triangleCount_ = 0;
};

// The next stretch of whole lines. A large file is far quicker to read in parts than all at once.
std::string nextLines(std::istream &file) {
    std::string text(1 << 18, '\0');
    text.resize(file.read(text.data(), std::streamsize(text.size())).gcount());
    for (std::string line; std::getline(file, line);) {
        text += line + '\n';
        const size_t last = text.find_last_not_of(" \t\r\n");
        if (last == std::string::npos || text[last] != '\\') break;
    }
    return plainText(std::move(text));
}

// Takes one statement, without its comment, and returns how many lines it was continued over.
size_t takeStatement(std::string_view &text, Words &words) {
    takeLine(text, words);
    words.erase(std::find_if(words.begin(), words.end(), [](auto word) { return word[0] == '#'; }),
                words.end());
    size_t lines = 1;
    for (Words more; !words.empty() && words.back().back() == '\\'; ++lines) {
        words.back().remove_suffix(1);
        if (words.back().empty()) words.pop_back();
        takeLine(text, more);
        words.insert(words.end(), more.begin(), more.end());
    }
    return lines;
}

} // namespace

std::vector<Vertex> objTriangles(std::istream &file) {
    ObjReader reader;
    Words words;
    size_t line = 0;
    for (std::string text; !(text = nextLines(file)).empty();)
        for (std::string_view rest = text; !rest.empty();) {
            line += takeStatement(rest, words);
            try {
                if (!words.empty()) reader.take(words, rest.empty() && file.peek() == EOF);
            } catch (const std::runtime_error &error) {
                throw std::runtime_error("line " + std::to_string(line) + ": " + error.what());
            }
        }
    if (file.bad()) throw std::runtime_error("cannot read all of it");
    return reader.triangles();
}
