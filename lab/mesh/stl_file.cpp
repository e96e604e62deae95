// STL can only give each facet a flat normal, which would hide what the lab shows. It is not read.
#include "formats.h"
#include "lab/base/text.h"
#include "model_text.h"

namespace {

void readBinary(std::string_view bytes, Faces &faces) {
    constexpr size_t header = 84, facet = 50;
    const NumberType whole{NumberType::Unsigned, 4}, real{NumberType::Float, 4};
    const auto count = uint64_t(bytes.size() >= header ? whole.read(&bytes[header - 4]) : 0);
    if (bytes.size() < header + facet * count)
        throw std::runtime_error("truncated, or not an STL file: it is too short for the " +
                                 std::to_string(count) + " triangles that its header promises");
    faces.expect(count);
    std::vector<Corner> face(3);
    for (uint64_t i = 0; i < count; ++i) {
        const char *numbers = &bytes[header + facet * i + 12];
        for (int n = 0; n < 9; ++n) face[n / 3].position[n % 3] = real.read(numbers + 4 * n);
        if (numbers[36] != 0 || numbers[37] != 0) faces.ignored.insert("facet colours");
        faces.add(face);
    }
}

void readText(std::string_view rest, Faces &faces) {
    LineWords words;
    while (words.empty() && !rest.empty()) takeLine(rest, words);
    if (words.empty() || words[0] != "solid") throw std::runtime_error("not an STL file");
    std::vector<Corner> face;
    bool ended = false;
    while (!rest.empty()) {
        takeLine(rest, words);
        if (words.empty()) continue;
        ended = words[0] == "endsolid";
        if (words[0] == "vertex") {
            if (words.size() != 4)
                throw std::runtime_error("truncated or damaged: a vertex needs three numbers");
            if (face.size() >= 2) faces.expect(1);
            face.push_back(
                {{finiteNumber(words[1]), finiteNumber(words[2]), finiteNumber(words[3])}});
        } else if (!face.empty()) {
            faces.add(face);
            face.clear();
        }
    }
    if (!ended) throw std::runtime_error("truncated: there is no 'endsolid' at the end");
}

} // namespace

void readStl(std::string bytes, Faces &faces) {
    const bool utf16 = startsWith(bytes, "\xFF\xFE") || startsWith(bytes, "\xFE\xFF");
    if (bytes.find('\0') != std::string::npos && !utf16)
        readBinary(bytes, faces);
    else
        readText(lowerCase(plainText(std::move(bytes))), faces);
}
