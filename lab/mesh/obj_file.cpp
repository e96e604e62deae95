#include "formats.h"
#include "model_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <stdexcept>

namespace {

enum Kind { Position, TextureCoordinate, Normal };
using Indices = std::array<uint32_t, 3>; // an index of each kind, from 1; 0 if there is none

class ObjReader {
  public:
    explicit ObjReader(Faces &faces) : faces_(faces) {}

    void take(const LineWords &words, bool isLast) {
        if (words[0] == "v")
            takePosition(words);
        else if (words[0] == "vt")
            takeAttribute(words, TextureCoordinate);
        else if (words[0] == "vn")
            takeAttribute(words, Normal);
        else if (words[0] == "f" && (words.size() > 3 || isLast))
            takeFace(words, isLast);
        else if (words[0] == "f" || words[0] == "l" || words[0] == "p")
            faces_.ignored.insert("points and lines");
        else if (words[0] == "surf")
            faces_.ignored.insert("free-form surfaces");
    }

    void addFaces() const {
        if (faceSizes_.empty() && faces_.ignored.count("free-form surfaces") > 0)
            throw std::runtime_error("it has only free-form surfaces; export it as polygons");
        if (faceSizes_.empty())
            throw std::runtime_error("it has no faces: truncated, or not an OBJ file");
        std::vector<Corner> face;
        auto indices = corners_.begin();
        for (const uint32_t size : faceSizes_) {
            face.resize(size);
            for (Corner &corner : face) {
                corner = {valueOf(*indices, Position), valueOf(*indices, Normal),
                          valueOf(*indices, TextureCoordinate)};
                ++indices;
            }
            faces_.add(face);
        }
    }

  private:
    glm::dvec3 valueOf(const Indices &corner, Kind kind) const {
        const std::deque<glm::dvec3> &values = values_[kind];
        if (corner[kind] == 0 || (kind != Position && values.empty())) return glm::dvec3(0);
        if (corner[kind] <= values.size()) return values[corner[kind] - 1];
        const char *const names[] = {"vertex", "texture coordinate", "normal"};
        throw std::runtime_error("a face uses " + std::string(names[kind]) + " index " +
                                 std::to_string(corner[kind]) + ", out of range: there are only " +
                                 std::to_string(values.size()));
    }

    void takePosition(const LineWords &words) {
        if (words.size() < 4)
            throw std::runtime_error("truncated or damaged: a vertex needs three numbers");
        if (words.size() >= 7) faces_.ignored.insert("vertex colours");
        values_[Position].emplace_back(finiteNumber(words[1]), finiteNumber(words[2]),
                                       finiteNumber(words[3]));
    }

    void takeAttribute(const LineWords &words, Kind kind) {
        glm::dvec3 &value = values_[kind].emplace_back(0);
        for (size_t i = 1; i < std::min<size_t>(words.size(), 4); ++i)
            value[int(i) - 1] = kind == Normal ? numberOrZero(words[i]) : finiteNumber(words[i]);
    }

    void takeFace(const LineWords &words, bool isLast) {
        const auto slashes = [](std::string_view word) {
            return std::count(word.begin(), word.end(), '/');
        };
        if (words.size() < 4 || (isLast && slashes(words.back()) != slashes(words[1])))
            throw std::runtime_error("truncated or damaged: the face is incomplete");
        faces_.expect(words.size() - 3);
        faceSizes_.push_back(uint32_t(words.size() - 1));
        for (size_t i = 1; i < words.size(); ++i) corners_.push_back(cornerIn(words[i]));
    }

    // 1, 1/2, 1//3 or 1/2/3. A negative index counts back from the last one so far.
    Indices cornerIn(std::string_view word) const {
        Indices corner{};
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
    std::deque<Indices> corners_;
    std::vector<uint32_t> faceSizes_;
    Faces &faces_;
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
size_t takeStatement(std::string_view &text, LineWords &words) {
    takeLine(text, words);
    words.erase(std::find_if(words.begin(), words.end(), [](auto word) { return word[0] == '#'; }),
                words.end());
    size_t lines = 1;
    for (LineWords more; !words.empty() && words.back().back() == '\\'; ++lines) {
        words.back().remove_suffix(1);
        if (words.back().empty()) words.pop_back();
        takeLine(text, more);
        words.insert(words.end(), more.begin(), more.end());
    }
    return lines;
}

} // namespace

void readObj(std::istream &file, Faces &faces) {
    ObjReader reader(faces);
    LineWords words;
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
    reader.addFaces();
}
