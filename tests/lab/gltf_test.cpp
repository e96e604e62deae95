// glTF's many ways to say where a vertex is. Each must give the mesh that plain floats give.
#include "lab/mesh/model_file.h"
#include "tests/support/files.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <random>

namespace {

using Json = nlohmann::json;

const std::vector<float> places = {0, 0, 0, 4, 0, 0, 0, 2, 0, 4, 2, 1};
const std::vector<float> uvs = {0, 1, 1, 1, 0.2F, 0, 1, 0};

// Two triangles, to be changed.
struct Gltf {
    Json json = Json::parse(
        R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{}]}], "buffers": [{"uri": "my%20data.bin"}]})");
    std::string buffer;

    Gltf() {
        attribute("POSITION") = add(places, 5126, "VEC3");
        attribute("NORMAL") = add<float>({0, 0, 1, 0, 0, 1, 0, 0, 1, -1, 0, 0}, 5126, "VEC3");
        attribute("TEXCOORD_0") = add(uvs, 5126, "VEC2");
        primitive()["indices"] = add<uint8_t>({0, 1, 2, 2, 1, 3}, 5121, "SCALAR");
    }
    Json &primitive() { return json["meshes"][0]["primitives"][0]; }
    Json &attribute(const char *name) { return primitive()["attributes"][name]; }

    size_t addView(const char *bytes, size_t size) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", size}});
        buffer.append(bytes, size);
        return json["bufferViews"].size() - 1;
    }
    template <class Number>
    size_t add(const std::vector<Number> &numbers, int type, const std::string &shape,
               bool normalized = false) {
        const size_t width = shape == "SCALAR" ? 1 : shape == "MAT4" ? 16 : shape[3] - '0';
        const size_t view = addView(reinterpret_cast<const char *>(numbers.data()),
                                    numbers.size() * sizeof(Number));
        json["accessors"].push_back({{"bufferView", view},
                                     {"componentType", type},
                                     {"type", shape},
                                     {"count", numbers.size() / width},
                                     {"normalized", normalized}});
        return json["accessors"].size() - 1;
    }
    Mesh mesh() const {
        const Folder folder;
        folder.write("my data.bin", buffer);
        return readModel(folder.write("a.gltf", json.dump())).mesh;
    }
    std::string refusal() const {
        try {
            mesh();
        } catch (const FileError &error) {
            return error.what();
        }
        return "it loaded";
    }
};

void expectPlain(const Gltf &changed) {
    const Mesh plain = Gltf().mesh(), mesh = changed.mesh();
    ASSERT_EQ(mesh.indices.size(), 6U);
    for (const Vertex &wanted : plain.vertices)
        EXPECT_TRUE(std::any_of(mesh.vertices.begin(), mesh.vertices.end(), [&](const Vertex &v) {
            return glm::distance(v.position, wanted.position) +
                       glm::distance(v.normal, wanted.normal) + glm::distance(v.uv, wanted.uv) <
                   1e-3;
        }));
    for (size_t first = 0; first < 6; first += 3) {
        const auto at = [&](size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
        EXPECT_GT(glm::cross(at(1) - at(0), at(2) - at(0)).z, 0) << "wound the wrong way";
    }
}

TEST(Gltf, PlainFloatsAreReadAsWritten) {
    const Mesh mesh = Gltf().mesh();
    const Vertex &last = mesh.vertices.at(mesh.indices.at(5));
    EXPECT_LT(glm::distance(last.position, 2.0F * glm::normalize(glm::vec3(2, 1, 0.5))), 1e-5);
    EXPECT_EQ(last.normal, glm::vec3(-1, 0, 0));
    EXPECT_EQ(last.uv, glm::vec2(1, 1));
}

TEST(Gltf, IntegersAreScaled) {
    Gltf gltf;
    gltf.json["extensionsUsed"] = gltf.json["extensionsRequired"] = {"KHR_mesh_quantization"};
    gltf.attribute("POSITION") =
        gltf.add<int16_t>({-4, 0, 0, 0, 0, 0, -4, 200, 0, 0, 200, 1}, 5122, "VEC3");
    gltf.json["nodes"][0]["scale"] = {1, 0.01, 1};
    gltf.attribute("NORMAL") =
        gltf.add<int8_t>({0, 0, 127, 0, 0, 127, 0, 0, 127, -128, 0, 0}, 5120, "VEC3", true);
    gltf.attribute("TEXCOORD_0") =
        gltf.add<uint16_t>({0, 65535, 65535, 65535, 13107, 0, 65535, 0}, 5123, "VEC2", true);
    expectPlain(gltf);

    gltf.attribute("TEXCOORD_0") = gltf.add<uint8_t>({0, 10, 10, 10, 2, 0, 10, 0}, 5121, "VEC2");
    gltf.primitive()["material"] = 0;
    gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
             ["KHR_texture_transform"]["scale"] = {0.1, 0.1};
    expectPlain(gltf);
}

TEST(Gltf, StripsFansAndMirrorsKeepTheirWinding) {
    Gltf strip, fan, mirrored;
    strip.primitive().erase("indices");
    strip.primitive()["mode"] = 5;
    expectPlain(strip);
    fan.primitive().update(
        {{"mode", 6}, {"indices", fan.add<uint16_t>({1, 3, 2, 0}, 5123, "SCALAR")}});
    expectPlain(fan);
    mirrored.json["nodes"][0]["scale"] = {1, -1, 1};
    mirrored.attribute("POSITION") =
        mirrored.add<float>({0, 0, 0, 4, 0, 0, 0, -2, 0, 4, -2, 1}, 5126, "VEC3");
    mirrored.primitive()["indices"] = mirrored.add<uint8_t>({2, 1, 0, 3, 1, 2}, 5121, "SCALAR");
    expectPlain(mirrored);
}

// With the last corner 2 too low, for a morph or a joint to lift.
Gltf sagging() {
    Gltf gltf;
    gltf.attribute("POSITION") =
        gltf.add<float>({0, 0, 0, 4, 0, 0, 0, 2, 0, 4, 2, -1}, 5126, "VEC3");
    return gltf;
}

TEST(Gltf, DefaultMorphWeightsApply) {
    Gltf gltf = sagging();
    const size_t index = gltf.add<uint8_t>({3}, 5121, "SCALAR"),
                 lift = gltf.add<float>({0, 0, 4}, 5126, "VEC3");
    gltf.json["accessors"].push_back({{"componentType", 5126},
                                      {"type", "VEC3"},
                                      {"count", 4},
                                      {"sparse",
                                       {{"count", 1},
                                        {"indices", gltf.json["accessors"][index]},
                                        {"values", gltf.json["accessors"][lift]}}}});
    gltf.primitive()["targets"][0]["POSITION"] = lift + 1;
    gltf.json["meshes"][0]["weights"] = {0.5};
    expectPlain(gltf);
    gltf.json["meshes"][0]["weights"] = {1};
    gltf.json["nodes"][0]["weights"] = {0.5};
    expectPlain(gltf);
}

TEST(Gltf, ASkinPosesTheMeshInPlaceOfItsNode) {
    Gltf gltf = sagging();
    gltf.attribute("JOINTS_0") = gltf.add(
        std::vector<uint8_t>{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0}, 5121, "VEC4");
    gltf.attribute("WEIGHTS_0") =
        gltf.add<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0}, 5126, "VEC4");
    const size_t unbind = gltf.add<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0,  1,
                                           1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -3, 1},
                                          5126, "MAT4");
    gltf.json["skins"][0] = {{"joints", {1, 2}}, {"inverseBindMatrices", unbind}};
    gltf.json["nodes"] = Json::parse(
        R"([{"mesh": 0, "skin": 0, "scale": [1, 9, 1]}, {"children": [2]}, {"translation": [0, 0, 7]}])");
    gltf.json["scenes"][0]["nodes"] = {0, 1};
    expectPlain(gltf);
}

TEST(Gltf, DracoIsDecompressed) {
    Gltf gltf;
    const Mesh plain = gltf.mesh();
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.AddAttribute(draco::GeometryAttribute::NORMAL, 3, draco::DT_FLOAT32);
    builder.AddAttribute(draco::GeometryAttribute::TEX_COORD, 2, draco::DT_FLOAT32);
    for (uint32_t face = 0; face < 2; ++face) {
        std::array<Vertex, 3> v;
        for (size_t i = 0; i < 3; ++i) {
            v.at(i) = plain.vertices[plain.indices[3 * face + i]];
            v.at(i).uv.y = 1 - v.at(i).uv.y;
        }
        builder.SetAttributeValuesForFace(0, draco::FaceIndex(face), &v[0].position, &v[1].position,
                                          &v[2].position);
        builder.SetAttributeValuesForFace(1, draco::FaceIndex(face), &v[0].normal, &v[1].normal,
                                          &v[2].normal);
        builder.SetAttributeValuesForFace(2, draco::FaceIndex(face), &v[0].uv, &v[1].uv, &v[2].uv);
    }
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    gltf.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
        {"bufferView", gltf.addView(packed.data(), packed.size())},
        {"attributes", {{"POSITION", 0}, {"NORMAL", 1}, {"TEXCOORD_0", 2}}}};
    for (Json &accessor : gltf.json["accessors"]) accessor.erase("bufferView");
    expectPlain(gltf);
}

TEST(Gltf, VersionOneNamesItsParts) {
    Gltf gltf;
    for (const char *kind : {"accessors", "bufferViews", "buffers", "meshes"}) {
        Json named;
        for (const auto &[number, item] : gltf.json[kind].items()) named[number] = item;
        gltf.json[kind] = named;
    }
    for (Json &accessor : gltf.json["accessors"])
        accessor["bufferView"] = accessor["bufferView"].dump();
    for (Json &view : gltf.json["bufferViews"]) view["buffer"] = "0";
    gltf.json["meshes"]["0"]["primitives"][0] = Json::parse(
        R"({"indices": "3", "attributes": {"POSITION": "0", "NORMAL": "1", "TEXCOORD_0": "2"}})");
    gltf.json.update(Json::parse(
        R"({"scene": "s", "scenes": {"s": {"nodes": ["n"]}}, "nodes": {"n": {"meshes": ["0"]}}})"));
    expectPlain(gltf);
}

TEST(Gltf, DeepNodesLoadAndRepeatedOnesHaveALimit) {
    Gltf deep, repeated, circular;
    for (int i = 0; i < 50'000; ++i) deep.json["nodes"][i] = {{"children", {i + 1}}};
    deep.json["nodes"].push_back({{"mesh", 0}});
    expectPlain(deep);
    for (int i = 0; i < 40; ++i) repeated.json["nodes"][i] = {{"children", {i + 1, i + 1}}};
    repeated.json["nodes"].push_back({{"mesh", 0}});
    circular.json["nodes"][0]["children"] = {0};
    for (const Gltf *gltf : {&repeated, &circular})
        EXPECT_TRUE(has(gltf->refusal(), "limit of 100,000"));
}

TEST(Gltf, AFeatureThatWouldChangeTheShapeIsNamed) {
    for (const std::string name : {"EXT_meshopt_compression", "EXT_mesh_gpu_instancing"}) {
        Gltf gltf;
        gltf.json["extensionsUsed"] = gltf.json["extensionsRequired"] = {name};
        EXPECT_TRUE(has(gltf.refusal(), name));
    }
    Gltf glass;
    glass.json["extensionsUsed"] = glass.json["extensionsRequired"] = {"KHR_materials_volume"};
    expectPlain(glass);
}

TEST(Gltf, AnyValueInAnyPlaceLoadsOrIsRefused) {
    const Json values =
        Json::parse(R"([-1, 0, 3, 5122, 4294967295, 1.5, "VEC4", "", null, [], {}, [9]])");
    std::mt19937 random(4);
    int loaded = 0;
    for (int round = 0; round < 600; ++round) {
        Gltf gltf;
        Json flat = gltf.json.flatten();
        const std::string place = std::next(flat.begin(), long(random() % flat.size())).key();
        gltf.json[Json::json_pointer(place)] = values[random() % values.size()];
        loaded += gltf.refusal() == "it loaded" ? 1 : 0;
    }
    EXPECT_GT(loaded, 30);
    EXPECT_LT(loaded, 400);
}

} // namespace
