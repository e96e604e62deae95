#include "formats.h"

#include "lab/text.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

namespace {

using Words = std::vector<std::string_view>;

// Keeps only the geometry, in a form that Assimp cannot misread. Groups and materials go, as the
// lab uses neither.
class ObjCleaner {
  public:
    explicit ObjCleaner(size_t size) { clean_.reserve(size); }

    void take(const Words &words, bool isLast) {
        if (words[0] == "v")
            takePosition(words);
        else if (words[0] == "vt")
            takeAttribute(words, 1);
        else if (words[0] == "vn")
            takeAttribute(words, 2);
        else if (words[0] == "f" && (words.size() > 3 || isLast))
            takeFace(words);
    }

    std::string finish() {
        if (triangles_ == 0)
            throw std::runtime_error("it has no faces: truncated, or not an OBJ file");
        for (size_t kind = 0; kind < 3; ++kind)
            if (highest_[kind] > counts_[kind] && (kind == 0 || counts_[kind] > 0))
                throw std::runtime_error("a face uses " + std::string(kindNames[kind]) + " index " +
                                         std::to_string(highest_[kind]) +
                                         ", out of range: there are only " +
                                         std::to_string(counts_[kind]));
        writePositions();
        return std::move(clean_);
    }

  private:
    static constexpr const char *kindNames[] = {"vertex", "texture coordinate", "normal"};

    void append(double number) {
        std::array<char, 32> text{' '};
        // In this form Assimp keeps all the digits of very small numbers.
        clean_.append(
            text.data(),
            std::to_chars(&text[1], text.end(), float(number), std::chars_format::scientific).ptr);
    }

    void takePosition(const Words &words) {
        if (words.size() < 4)
            throw std::runtime_error("truncated or damaged: a vertex needs three numbers");
        unwritten_.emplace_back(finiteNumber(words[1]), finiteNumber(words[2]),
                                finiteNumber(words[3]));
        ++counts_[0];
    }

    void writePositions() {
        for (const glm::dvec3 &position : unwritten_) {
            clean_ += 'v';
            for (int axis = 0; axis < 3; ++axis) append(position[axis] - origin_[axis]);
            clean_ += '\n';
        }
        unwritten_.clear();
    }

    // Floats would lose the detail of a surveyed model that lies kilometres from the origin, so
    // such a model is measured from the first corner of its first face.
    void chooseOrigin(int64_t index) {
        const auto at = size_t(index < 0 ? counts_[0] + index : index - 1);
        if (at < unwritten_.size() && glm::length(unwritten_[at]) >= 100) origin_ = unwritten_[at];
    }

    void takeAttribute(const Words &words, size_t kind) {
        ++counts_[kind];
        clean_ += words[0];
        for (size_t i = 1; i <= kind + 1; ++i) {
            // Exporters write "nan" for the normal of a flat triangle. It is made again, like a
            // zero.
            const bool missing =
                i >= words.size() || words[i].find_first_of("nN#") != std::string_view::npos;
            append(missing ? 0 : finiteNumber(words[i]));
        }
        clean_ += '\n';
    }

    void takeFace(const Words &words) {
        const auto slashes = [](std::string_view word) {
            return std::count(word.begin(), word.end(), '/');
        };
        if (words.size() < 4 || slashes(words.back()) != slashes(words[1]))
            throw std::runtime_error("truncated or damaged: the face is incomplete");
        for (size_t i = 1; i < words.size(); ++i) noteIndices(words[i]);
        if (triangles_ == 0) chooseOrigin(std::stoll(std::string(words[1])));
        requireFewEnough(triangles_ += words.size() - 3);
        writePositions();
        clean_ += 'f';
        for (size_t i = 1; i < words.size(); ++i) (clean_ += ' ') += words[i];
        clean_ += '\n';
    }

    void noteIndices(std::string_view corner) {
        const char *at = corner.data(), *const end = at + corner.size();
        for (size_t kind = 0; at < end; ++kind, ++at) {
            if (kind == 1 && *at == '/') continue;
            int64_t index = 0;
            at = std::from_chars(at, end, index).ptr;
            if (kind > 2 || index == 0 || index < -counts_[kind] || (at < end && *at != '/'))
                throw std::runtime_error("the face index '" + std::string(corner.substr(0, 40)) +
                                         "' is out of range or not a number");
            highest_[kind] = std::max(highest_[kind], index);
            if (at == end) break;
        }
    }

    std::string clean_;
    std::array<int64_t, 3> counts_{}, highest_{}; // of each kind, and the highest index used
    uint64_t triangles_ = 0;
    glm::dvec3 origin_{0};
    std::vector<glm::dvec3> unwritten_;
};

} // namespace

std::string vettedObj(std::string bytes) {
    const std::string text = plainText(std::move(bytes));
    ObjCleaner cleaner(text.size());
    Words words, more;
    size_t line = 0;
    for (std::string_view rest = text; !rest.empty();) {
        ++line;
        takeLine(rest, words);
        words.erase(
            std::find_if(words.begin(), words.end(), [](auto word) { return word[0] == '#'; }),
            words.end());
        while (!words.empty() && words.back().back() == '\\') { // continued on the next line
            words.back().remove_suffix(1);
            if (words.back().empty()) words.pop_back();
            ++line;
            takeLine(rest, more);
            words.insert(words.end(), more.begin(), more.end());
        }
        try {
            if (!words.empty()) cleaner.take(words, rest.empty());
        } catch (const std::runtime_error &error) {
            throw std::runtime_error("line " + std::to_string(line) + ": " + error.what());
        }
    }
    return cleaner.finish();
}
