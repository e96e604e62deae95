#include "formats.h"
#include "lab/base/text.h"
#include "model_text.h"

#include <algorithm>
#include <map>

namespace {

struct Property {
    std::string name;
    NumberType type;
    std::optional<NumberType> lengthType; // of a list
    std::vector<double> values{};         // of every item, one after another
    std::vector<size_t> starts{0};        // of each item's list among them, and the end
};

struct Element {
    uint64_t count = 0;
    std::vector<Property> properties;

    // By any of its names.
    const Property *find(std::initializer_list<std::string_view> names, bool list = false) const {
        for (const Property &property : properties)
            if (std::count(names.begin(), names.end(), property.name) > 0 &&
                property.lengthType.has_value() == list)
                return &property;
        return nullptr;
    }
};

NumberType typeNamed(std::string_view name) {
    using T = NumberType;
    static const std::map<std::string_view, T> types = {
        {"char", {T::Signed, 1}},     {"int8", {T::Signed, 1}},     {"uchar", {T::Unsigned, 1}},
        {"uint8", {T::Unsigned, 1}},  {"short", {T::Signed, 2}},    {"int16", {T::Signed, 2}},
        {"ushort", {T::Unsigned, 2}}, {"uint16", {T::Unsigned, 2}}, {"int", {T::Signed, 4}},
        {"int32", {T::Signed, 4}},    {"uint", {T::Unsigned, 4}},   {"uint32", {T::Unsigned, 4}},
        {"float", {T::Float, 4}},     {"float32", {T::Float, 4}},   {"double", {T::Float, 8}},
        {"float64", {T::Float, 8}}};
    if (types.count(name) == 0)
        throw std::runtime_error("unknown PLY type '" + std::string(name) + "'");
    return types.at(name);
}

std::runtime_error truncated() {
    return std::runtime_error("truncated: it has less data than its header promises");
}

// The data after the header, as text or as binary.
class Body {
  public:
    Body(std::string_view data, std::string_view format)
        : rest_(data), isText_(format == "ascii"), bigEndian_(format == "binary_big_endian") {}

    void read(Element &element) {
        // No more than the file can hold, whatever its header says.
        const uint64_t most = rest_.size() / std::max<size_t>(element.properties.size(), 1);
        for (Property &property : element.properties)
            property.values.reserve(std::min(element.count * (property.lengthType ? 3 : 1), most));
        for (uint64_t item = 0; item < element.count && !element.properties.empty(); ++item) {
            words_.clear();
            used_ = 0;
            while (isText_ && words_.empty() && !rest_.empty()) takeLine(rest_, words_);
            for (Property &property : element.properties) {
                const bool isPlace = property.name.size() == 1;
                const uint64_t length =
                    property.lengthType ? asIndex(take(*property.lengthType, true)) : 1;
                for (uint64_t i = 0; i < length; ++i)
                    property.values.push_back(take(property.type, isPlace || property.lengthType));
                if (property.lengthType) property.starts.push_back(property.values.size());
            }
        }
    }

  private:
    double take(NumberType type, bool mustBeFinite) {
        if (isText_ ? used_ == words_.size() : rest_.size() < type.bytes) throw truncated();
        if (isText_) return (mustBeFinite ? finiteNumber : numberOrZero)(words_[used_++]);
        const double value = type.read(rest_.data(), bigEndian_);
        rest_.remove_prefix(type.bytes);
        return value;
    }

    std::string_view rest_;
    bool isText_, bigEndian_;
    LineWords words_;
    size_t used_ = 0;
};

std::map<std::string, Element> elementsIn(std::string bytes) {
    const bool binary = bytes.find("format binary") < bytes.find("end_header");
    if (!binary) bytes = plainText(std::move(bytes));
    std::string_view rest = bytes, format;
    LineWords words;
    while (words.empty() && !rest.empty()) takeLine(rest, words);
    if (words.empty() || lowerCase(std::string(words[0])) != "ply")
        throw std::runtime_error("not a PLY file");

    std::vector<std::pair<std::string, Element>> inOrder;
    while (words.empty() || words[0] != "end_header") {
        if (rest.empty()) throw std::runtime_error("truncated: the header has no end");
        takeLine(rest, words);
        if (words.size() < 3) continue;
        if (words[0] == "format") format = words[1];
        if (words[0] == "element")
            inOrder.emplace_back(words[1], Element{asIndex(finiteNumber(words[2])), {}});
        if (words[0] == "property" && !inOrder.empty())
            inOrder.back().second.properties.push_back(
                {lowerCase(std::string(words.back())), typeNamed(words[words.size() - 2]),
                 words.size() == 5 ? std::optional(typeNamed(words[2])) : std::nullopt});
    }
    if (format.empty()) throw std::runtime_error("damaged: the header names no format");
    for (const auto &[name, element] : inOrder)
        if (name == "face") requireWithinLimit(element.count);

    Body body(rest, format);
    std::map<std::string, Element> elements;
    for (auto &[name, element] : inOrder) {
        body.read(element);
        if (!elements.emplace(name, std::move(element)).second)
            throw std::runtime_error("it has more than one element called '" + name + "'");
    }
    return elements;
}

// Gives the corner for a vertex's index.
std::function<Corner(double)> cornersOf(const Element &vertex) {
    const std::vector<const Property *> columns = {
        vertex.find({"x"}),
        vertex.find({"y"}),
        vertex.find({"z"}),
        vertex.find({"nx", "normal_x"}),
        vertex.find({"ny", "normal_y"}),
        vertex.find({"nz", "normal_z"}),
        vertex.find({"s", "u", "tx", "texture_u", "texture_s"}),
        vertex.find({"t", "v", "ty", "texture_v", "texture_t"})};
    return [columns, count = double(vertex.count)](double index) {
        if (!(index >= 0 && index < count))
            throw std::runtime_error("a face uses vertex index " + rounded(index, 0) +
                                     ", out of range");
        const auto at = [&](size_t column) {
            return columns[column] ? columns[column]->values[size_t(index)] : 0;
        };
        return Corner{{at(0), at(1), at(2)}, {at(3), at(4), at(5)}, {at(6), at(7)}};
    };
}

} // namespace

void readPly(std::string bytes, Faces &faces) {
    std::map<std::string, Element> elements = elementsIn(std::move(bytes));
    const Element &vertex = elements["vertex"], &face = elements["face"];
    const auto cornerAt = cornersOf(vertex);
    if (vertex.find({"red", "r", "diffuse_red"}) != nullptr) faces.ignored.insert("vertex colours");
    if (face.find({"red", "r"}) != nullptr) faces.ignored.insert("face colours");
    if (elements["edge"].count > 0) faces.ignored.insert("points and lines");

    std::vector<Corner> corners;
    if (const Property *list = face.find({"vertex_indices", "vertex_index"}, true)) {
        const Property *uvs = face.find({"texcoord"}, true);
        faces.expect(list->values.size() - std::min<uint64_t>(list->values.size(), 2 * face.count));
        for (size_t item = 0; item < face.count; ++item) {
            corners.clear();
            for (size_t i = list->starts[item]; i < list->starts[item + 1]; ++i)
                corners.push_back(cornerAt(list->values[i]));
            if (uvs != nullptr && uvs->starts[item + 1] - uvs->starts[item] == 2 * corners.size())
                for (size_t i = 0; i < 2 * corners.size(); ++i)
                    corners[i / 2].uv[int(i % 2)] = uvs->values[uvs->starts[item] + i];
            faces.add(corners);
        }
    }

    // In a strip, every second triangle is wound the other way, and -1 starts a new strip.
    if (const Property *list = elements["tristrips"].find({"vertex_indices", "vertex_index"}, true))
        for (size_t item = 0; item + 1 < list->starts.size(); ++item)
            for (size_t i = list->starts[item], length = 0; i < list->starts[item + 1]; ++i) {
                length = list->values[i] == -1 ? 0 : length + 1;
                if (length < 3) continue;
                const double *three = &list->values[i - 2];
                faces.expect(1);
                faces.add({cornerAt(three[1 - length % 2]), cornerAt(three[length % 2]),
                           cornerAt(three[2])});
            }
    if (faces.corners.empty())
        throw std::runtime_error("it has no faces, and a point cloud cannot be lit");
}
