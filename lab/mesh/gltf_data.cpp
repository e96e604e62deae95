#include "gltf_data.h"

#include "formats.h"
#include "lab/base/text.h"

#include <draco/compression/decode.h>
#include <glm/common.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace {

std::string_view part(std::string_view bytes, uint64_t start, uint64_t length) {
    if (start > bytes.size() || length > bytes.size() - start)
        throw std::runtime_error(
            "truncated or damaged: it refers to data past the end of a buffer");
    return bytes.substr(start, length);
}

std::string fromBase64(std::string_view text) {
    const std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0, count = 0;
    for (const char c : text.substr(0, text.find('='))) {
        const size_t digit = digits.find(c);
        if (digit == std::string_view::npos)
            throw std::runtime_error("damaged: a buffer is not base64");
        bits = bits << 6 | unsigned(digit);
        count += 6;
        if (count >= 8) bytes += char(bits >> (count -= 8));
    }
    return bytes;
}

std::string percentDecoded(std::string text) {
    for (size_t at = 0; at + 2 < text.size(); ++at) {
        unsigned code = 0;
        const char *end = &text[at + 3];
        if (text[at] == '%' && std::from_chars(end - 2, end, code, 16).ptr == end)
            text.replace(at, 3, 1, char(code));
    }
    return text;
}

NumberType typeOf(const Json &described) {
    using T = NumberType;
    static const std::map<int, T> types = {{5120, {T::Signed, 1}},   {5121, {T::Unsigned, 1}},
                                           {5122, {T::Signed, 2}},   {5123, {T::Unsigned, 2}},
                                           {5125, {T::Unsigned, 4}}, {5126, {T::Float, 4}}};
    const int code = described.at("componentType");
    if (types.count(code) == 0)
        throw std::runtime_error("unknown componentType " + std::to_string(code));
    return types.at(code);
}

} // namespace

const Json &member(const Json &object, std::initializer_list<const char *> path) {
    static const Json null;
    const Json *found = &object;
    for (const char *name : path) found = found->contains(name) ? &found->at(name) : &null;
    return *found;
}

glm::dvec4 Accessor::operator[](uint64_t index) const {
    if (index >= count)
        throw std::runtime_error("a face uses index " + std::to_string(index) + ", out of range");
    if (const auto found = sparse.find(index); found != sparse.end()) return found->second;
    glm::dvec4 value(0);
    for (uint64_t i = 0; i < width && !bytes.empty(); ++i)
        value[int(i)] = type.read(&bytes[index * stride + i * type.bytes]);
    if (!normalized || type.kind == NumberType::Float) return value;
    const double most = std::exp2(8 * type.bytes - (type.kind == NumberType::Signed ? 1 : 0)) - 1;
    return glm::max(value / most, -1.0);
}

GltfData::GltfData(const fs::path &path)
    : folder_(path.parent_path()), bytes_(readFile(path, maxModelMebibytes)) {
    if (!startsWith(bytes_, "glTF")) {
        const std::string plain = plainText(std::exchange(bytes_, ""));
        const size_t first = plain.find_first_not_of(" \t\n");
        if (first == std::string::npos || plain[first] != '{')
            throw std::runtime_error("not a glTF file");
        root_ = Json::parse(plain);
        return;
    }
    const auto word = [&](size_t at) {
        return uint64_t(NumberType{NumberType::Unsigned, 4}.read(part(bytes_, at, 4).data()));
    };
    const uint64_t textLength = word(12), end = 20 + (textLength + 3) / 4 * 4;
    root_ = Json::parse(part(bytes_, 20, textLength));
    if (end < bytes_.size())
        binaryChunk_ =
            word(4) == 1 ? std::string_view(bytes_).substr(end) : part(bytes_, end + 8, word(end));
}

const Json &GltfData::item(const char *kind, const Json &id) const {
    return id.is_string() ? root_.at(kind).at(id.get<std::string>())
                          : root_.at(kind).at(id.get<size_t>());
}

std::string_view GltfData::buffer(const Json &id) {
    if (id == "binary_glTF" || !item("buffers", id).contains("uri")) return binaryChunk_;
    const auto &uri = item("buffers", id).at("uri").get_ref<const std::string &>();
    const auto [kept, isNew] = buffers_.try_emplace(uri.data());
    if (isNew && startsWith(uri, "data:")) {
        kept->second = fromBase64(std::string_view(uri).substr(uri.find(',') + 1));
    } else if (isNew) {
        // Some exporters do not encode the name.
        const fs::path file = folder_ / fs::u8path(percentDecoded(uri));
        filesRead.push_back(exists(file) ? file : folder_ / fs::u8path(uri));
        try {
            kept->second = readFile(filesRead.back(), maxModelMebibytes);
        } catch (const FileError &error) {
            throw std::runtime_error(std::string("its buffer ") + error.what());
        }
    }
    return kept->second;
}

std::string_view GltfData::view(const Json &id) {
    const Json &view = item("bufferViews", id);
    return part(buffer(view.at("buffer")), view.value("byteOffset", uint64_t(0)),
                view.at("byteLength"));
}

// Points the accessor at the bytes that `place` names.
Accessor GltfData::located(Accessor accessor, const Json &place) {
    if (!place.contains("bufferView") || accessor.count == 0) return accessor;
    const Json &id = place.at("bufferView");
    const uint64_t size = accessor.width * accessor.type.bytes;
    const uint32_t stride =
        place.value("byteStride", item("bufferViews", id).value("byteStride", 0U));
    accessor.stride = stride > 0 ? stride : size;
    accessor.bytes = part(view(id), place.value("byteOffset", uint64_t(0)),
                          (accessor.count - 1) * accessor.stride + size);
    return accessor;
}

const Accessor &GltfData::accessor(const Json &id) {
    const Json &described = item("accessors", id);
    if (accessors_.count(&described) > 0) return accessors_.at(&described);
    const std::string shape = described.at("type");
    const auto countOf = [](const Json &of) {
        return std::min<uint64_t>(of.at("count").get<uint64_t>(), 1U << 29);
    };
    Accessor blank;
    blank.count = countOf(described) * (shape == "MAT4" ? 4 : 1);
    blank.width = shape.size() == 4 ? std::clamp(shape[3] - '0', 1, 4) : 1; // VEC3, or SCALAR
    blank.type = typeOf(described);
    blank.normalized = described.value("normalized", false);
    Accessor result = located(blank, described);

    if (const Json &sparse = member(described, {"sparse"}); !sparse.is_null()) {
        blank.count = countOf(sparse);
        const Accessor values = located(blank, sparse.at("values"));
        const Accessor indices =
            located({blank.count, 1, 0, typeOf(sparse.at("indices"))}, sparse.at("indices"));
        for (uint64_t i = 0; i < indices.count && !indices.bytes.empty(); ++i)
            result.sparse[asIndex(indices[i].x)] = values[i];
    }
    return accessors_[&described] = std::move(result);
}

std::map<std::string, Accessor> GltfData::decompressed(const Json &primitive, const Json &draco) {
    const std::string_view bytes = view(draco.at("bufferView"));
    draco::DecoderBuffer input;
    input.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&input);
    if (!decoded.ok())
        throw std::runtime_error("damaged Draco data: " + decoded.status().error_msg_string());
    const draco::Mesh &mesh = *decoded.value();

    std::map<std::string, Accessor> arrays;
    const auto keep = [&](const std::string &name, uint64_t count, uint64_t width) {
        std::vector<double> &numbers = decompressed_.emplace_back(count * width);
        arrays[name] = {
            count,     width,
            8 * width, {NumberType::Float, 8},
            false,     {reinterpret_cast<const char *>(numbers.data()), 8 * numbers.size()}};
        return numbers.data();
    };
    requireWithinLimit(mesh.num_faces());
    double *indices = keep("indices", 3 * uint64_t(mesh.num_faces()), 1);
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex &point : mesh.face(face)) *indices++ = point.value();
    for (const auto &[name, id] : draco.at("attributes").items()) {
        const int index = mesh.GetAttributeIdByUniqueId(id);
        if (index < 0) throw std::runtime_error("damaged Draco data: it has no " + name);
        draco::PointAttribute &from = *decoded.value()->attribute(index);
        from.set_normalized(
            item("accessors", primitive.at("attributes").at(name)).value("normalized", false));
        double *values = keep(name, mesh.num_points(), 4);
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point, values += 4)
            from.ConvertValue<double, 4>(from.mapped_index(point), values);
    }
    return arrays;
}

const std::map<std::string, Accessor> &GltfData::arraysOf(const Json &primitive) {
    const auto [kept, isNew] = primitives_.try_emplace(&primitive);
    std::map<std::string, Accessor> &arrays = kept->second;
    if (!isNew) return arrays;
    const Json &draco = member(primitive, {"extensions", "KHR_draco_mesh_compression"});
    if (!draco.is_null()) arrays = decompressed(primitive, draco);
    for (const auto &[name, id] : primitive.at("attributes").items())
        if (arrays.count(name) == 0) arrays[name] = accessor(id);
    if (draco.is_null() && primitive.contains("indices"))
        arrays["indices"] = accessor(primitive.at("indices"));
    return arrays;
}
