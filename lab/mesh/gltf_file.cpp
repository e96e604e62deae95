// A glTF file's default scene, at rest: with its nodes' transforms, skins and morph weights.
#include "formats.h"
#include "gltf_data.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <regex>

namespace {

constexpr size_t mostRepeats = 100'000;

using Placements = std::vector<std::pair<const Json *, glm::dmat4>>;

template <class Vector>
Vector numbers(const Json &list, Vector otherwise) {
    for (int i = 0; i < Vector::length() && !list.is_null(); ++i) otherwise[i] = list.at(i);
    return otherwise;
}

glm::dmat4 transformOf(const Json &node) {
    glm::dmat4 matrix(1);
    if (node.contains("matrix")) {
        for (int i = 0; i < 16; ++i) matrix[i / 4][i % 4] = node.at("matrix").at(i);
        return matrix;
    }
    const glm::dvec4 turn = numbers(member(node, {"rotation"}), glm::dvec4(0, 0, 0, 1));
    matrix = glm::translate(matrix, numbers(member(node, {"translation"}), glm::dvec3(0)));
    matrix *= glm::mat4_cast(glm::dquat(turn.w, turn.x, turn.y, turn.z));
    return glm::scale(matrix, numbers(member(node, {"scale"}), glm::dvec3(1)));
}

// Each node of the scene, and where it stands. A list, not recursion, so any depth will do.
Placements placementsIn(const GltfData &data) {
    const Json &root = data.root();
    if (member(root, {"scenes"}).empty()) throw std::runtime_error("it has no scene");
    const Json &scene =
        root.contains("scene") ? data.item("scenes", root.at("scene")) : root.at("scenes").front();
    Placements placements;
    const auto place = [&](const Json &ids, glm::dmat4 parent) {
        for (const Json &id : ids) {
            const Json &node = data.item("nodes", id);
            placements.emplace_back(&node, parent * transformOf(node));
            if (placements.size() > root.at("nodes").size() + mostRepeats)
                throw std::runtime_error("its nodes contain each other, or are repeated over the "
                                         "limit of 100,000 times");
        }
    };
    place(member(scene, {"nodes"}), glm::dmat4(1));
    for (size_t i = 0; i < placements.size(); ++i) // NOLINT(modernize-loop-convert): it grows
        place(member(*placements[i].first, {"children"}), placements[i].second);
    return placements;
}

// Quantised texture coordinates get their scale back from the material.
glm::dmat3 dequantisation(const GltfData &data, const Json &primitive) {
    if (!primitive.contains("material")) return glm::dmat3(1);
    const Json &change =
        member(data.item("materials", primitive.at("material")),
               {"pbrMetallicRoughness", "baseColorTexture", "extensions", "KHR_texture_transform"});
    const glm::dvec2 scale = numbers(member(change, {"scale"}), glm::dvec2(1));
    return {
        {scale.x, 0, 0}, {0, scale.y, 0}, {numbers(member(change, {"offset"}), glm::dvec2(0)), 1}};
}

// An attribute, with its morph targets added in.
struct Morphed {
    const Accessor *base = nullptr;
    std::vector<std::pair<double, const Accessor *>> targets{}; // and their weights

    glm::dvec3 at(uint64_t index) const {
        if (base == nullptr) return glm::dvec3(0);
        glm::dvec4 value = (*base)[index];
        for (const auto &[weight, target] : targets) value += weight * (*target)[index];
        return value;
    }
};

struct Transform {
    explicit Transform(const glm::dmat4 &matrix)
        : ofPoints(matrix), ofNormals(glm::transpose(glm::inverse(glm::dmat3(matrix)))),
          mirrors(glm::determinant(glm::dmat3(matrix)) < 0) {}

    glm::dmat4 ofPoints;
    glm::dmat3 ofNormals;
    bool mirrors;
};

// One primitive of one node.
class Primitive {
  public:
    Primitive(GltfData &data, const Json &described, const Json &weights, const glm::dmat4 &place,
              const std::vector<glm::dmat4> &joints)
        : arrays_(data.arraysOf(described)), mode_(described.value("mode", 4)), place_(place),
          joints_(joints) {
        const Json &targets = member(described, {"targets"});
        for (const auto &[name, attribute] :
             {std::pair{"POSITION", &positions_}, {"NORMAL", &normals_}, {"TEXCOORD_0", &uvs_}}) {
            attribute->base = find(name);
            for (size_t i = 0; i < std::min(targets.size(), weights.size()); ++i)
                if (weights.at(i) != 0 && targets.at(i).contains(name))
                    attribute->targets.emplace_back(weights.at(i),
                                                    &data.accessor(targets.at(i).at(name)));
        }
        if (uvs_.base != nullptr && uvs_.base->type.kind != NumberType::Float)
            uvTransform_ = dequantisation(data, described);
    }

    void addTo(Faces &faces) const {
        enum Mode { List = 4, Strip, Fan };
        if (find("COLOR_0") != nullptr || find("COLOR") != nullptr)
            faces.ignored.insert("vertex colours");
        if (mode_ < List) faces.ignored.insert("points and lines");
        if (mode_ < List || positions_.base == nullptr) return;
        const Accessor *indices = find("indices");
        const uint64_t count = (indices != nullptr ? indices : positions_.base)->count;
        const uint64_t triangles = mode_ == List ? count / 3 : std::max<uint64_t>(count, 2) - 2;
        faces.expect(triangles);
        std::vector<Corner> face(3);
        for (uint64_t t = 0; t < triangles; ++t) {
            std::array<uint64_t, 3> three = {3 * t, 3 * t + 1, 3 * t + 2};
            if (mode_ == Strip) three = {t + t % 2, t + 1 - t % 2, t + 2};
            if (mode_ == Fan) three = {0, t + 1, t + 2};
            bool mirrored = false;
            for (size_t i = 0; i < 3; ++i)
                face[i] =
                    corner(indices != nullptr ? asIndex((*indices)[three.at(i)].x) : three.at(i),
                           mirrored);
            if (mirrored) std::swap(face[0], face[2]);
            faces.add(face);
        }
    }

  private:
    const Accessor *find(const std::string &name) const {
        const auto found = arrays_.find(name);
        return found != arrays_.end() ? &found->second : nullptr;
    }

    // A skin's joints take the place of the node's own transform.
    Transform transformAt(uint64_t index) const {
        if (joints_.empty() || find("JOINTS_0") == nullptr) return place_;
        glm::dmat4 sum(0);
        for (int set = 0; const Accessor *joints = find("JOINTS_" + std::to_string(set)); ++set) {
            const Accessor *weights = find("WEIGHTS_" + std::to_string(set));
            for (int i = 0; i < 4 && weights != nullptr; ++i) {
                const uint64_t joint = asIndex((*joints)[index][i]);
                if (joint >= joints_.size())
                    throw std::runtime_error("a skin's joint is out of range");
                sum += (*weights)[index][i] * joints_[joint];
            }
        }
        return sum[3].w > 0 ? Transform(sum / sum[3].w) : place_;
    }

    Corner corner(uint64_t index, bool &mirrored) const {
        const Transform transform = transformAt(index);
        mirrored = transform.mirrors;
        Corner corner{transform.ofPoints * glm::dvec4(positions_.at(index), 1),
                      transform.ofNormals * normals_.at(index)};
        if (uvs_.base != nullptr) {
            const glm::dvec2 uv = uvTransform_ * glm::dvec3(glm::dvec2(uvs_.at(index)), 1);
            corner.uv = {uv.x, 1 - uv.y}; // glTF counts from the top
        }
        return corner;
    }

    const std::map<std::string, Accessor> &arrays_;
    int mode_;
    Transform place_;
    const std::vector<glm::dmat4> &joints_;
    Morphed positions_, normals_, uvs_;
    glm::dmat3 uvTransform_{1};
};

std::vector<glm::dmat4> jointsOf(GltfData &data, const Json &skin,
                                 const std::map<const Json *, glm::dmat4> &places) {
    if (!skin.contains("joints"))
        throw std::runtime_error("it has a glTF 1.0 skin; export it as glTF 2.0");
    std::vector<glm::dmat4> joints;
    for (const Json &id : skin.at("joints")) {
        const auto place = places.find(&data.item("nodes", id));
        if (place == places.end()) throw std::runtime_error("a skin's joint is not in the scene");
        glm::dmat4 unbind(1);
        for (int column = 0; column < 4 && skin.contains("inverseBindMatrices"); ++column)
            unbind[column] =
                data.accessor(skin.at("inverseBindMatrices"))[4 * joints.size() + column];
        joints.push_back(place->second * unbind);
    }
    return joints;
}

void refuseUnknownGeometry(const Json &root) {
    const std::regex harmless(
        "material|texture|light|technique|animation|audio|quantization|draco|binary_glTF|RTC",
        std::regex::icase);
    const std::regex misleading(
        "instancing|Open3DGC"); // optional, and still the picture would be wrong
    for (const Json &used : member(root, {"extensionsUsed"})) {
        const std::string name = used.get<std::string>().substr(0, 100);
        const Json &required = member(root, {"extensionsRequired"});
        const bool isRequired = std::find(required.begin(), required.end(), used) != required.end();
        if (std::regex_search(name, misleading) ||
            (isRequired && !std::regex_search(name, harmless)))
            throw std::runtime_error("it needs the glTF extension " + name +
                                     "; export it without that");
    }
}

void addScene(GltfData &data, Faces &faces) {
    const Placements placements = placementsIn(data);
    const std::map<const Json *, glm::dmat4> places(placements.begin(), placements.end());
    std::map<const Json *, std::vector<glm::dmat4>> skins;
    uint64_t primitives = 0;
    for (const auto &[node, place] : placements) {
        const Json *skin = node->contains("skin") ? &data.item("skins", node->at("skin")) : nullptr;
        if (skin != nullptr && skins.count(skin) == 0) skins[skin] = jointsOf(data, *skin, places);
        // Version 1 has a list of meshes. Json goes through a lone number as a list of one.
        for (const Json &id : member(*node, {node->contains("mesh") ? "mesh" : "meshes"})) {
            const Json &mesh = data.item("meshes", id);
            const Json &weights = member(node->contains("weights") ? *node : mesh, {"weights"});
            for (const Json &primitive : member(mesh, {"primitives"})) {
                requireWithinLimit(++primitives); // empty ones take time too
                Primitive(data, primitive, weights, place, skins[skin]).addTo(faces);
            }
        }
    }
    if (!member(data.root(), {"animations"}).empty()) faces.ignored.insert("animations");
}

} // namespace

std::vector<fs::path> readGltf(const fs::path &path, Faces &faces) {
    try {
        GltfData data(path);
        refuseUnknownGeometry(data.root());
        addScene(data, faces);
        return data.filesRead;
    } catch (const Json::exception &error) {
        const std::string cause = error.what(); // after the library's own code, in brackets
        throw std::runtime_error("truncated or damaged:" + cause.substr(cause.find(']') + 1, 200));
    }
}
