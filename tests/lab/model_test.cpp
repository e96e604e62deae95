// --model with a file.
#include "lab.h"

#include "lab/base/text.h"
#include "lab/mesh/model_file.h"
#include "lab/mesh/shapes.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstring>
#include <random>

namespace {

// An L, as four triangles.
const std::vector<glm::vec3> corners = {{0, 0, 0},     {2.5, 0, 0},   {2.5, 0.5, 0},
                                        {0.5, 0.5, 0}, {0.5, 2.5, 0}, {0, 2.5, 0}};
const std::vector<uint32_t> triangles = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};
const std::string objFaces = "f 1 2 3\nf 1 3 4\nf 1 4 5\nf 1 5 6\n";

std::string listed(const std::string &prefix, double scale = 1, double offset = 0) {
    std::string text;
    for (const glm::vec3 &c : corners)
        text += prefix + rounded(c.x * scale + offset, 25) + " " +
                rounded(c.y * scale + offset, 25) + " 0\n";
    return text;
}

template <class Value>
std::string bytesOf(const std::vector<Value> &values) {
    return {reinterpret_cast<const char *>(values.data()), values.size() * sizeof(Value)};
}

std::string ply(bool binary) {
    return std::string("ply\nformat ") + (binary ? "binary_little_endian" : "ascii") +
           " 1.0\ncomment made by hand\nelement vertex 6\nproperty float x\nproperty float "
           "y\nproperty float z\n"
           "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
           (binary ? bytesOf(corners) + "\6" + bytesOf<int>({2, 3, 4, 5, 0, 1})
                   : listed("") + "6 2 3 4 5 0 1");
}

std::string stl(bool binary, double scale = 1, double offset = 0) {
    std::string text = binary ? "solid" + std::string(75, ' ') + bytesOf<int>({4}) : "solid l\n";
    const Words vertexLines = split(listed("vertex ", scale, offset), '\n');
    for (size_t i = 0; i < triangles.size(); i += 3) {
        text += binary ? std::string(12, '\0') : "facet normal 0 0 0\n outer loop\n";
        for (size_t j = i; j < i + 3; ++j)
            text += binary ? bytesOf<glm::vec3>({corners[triangles[j]]})
                           : vertexLines[triangles[j]] + "\n";
        text += binary ? std::string(2, '\0') : " endloop\nendfacet\n";
    }
    return binary ? text : text + "endsolid";
}

std::string gltf(const std::string &uri, const std::string &node = "") {
    return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{)" + node +
           R"("mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}],
        "accessors":[{"bufferView":0,"componentType":5126,"count":6,"type":"VEC3"},{"bufferView":1,"componentType":5125,"count":12,"type":"SCALAR"}],
        "bufferViews":[{"buffer":0,"byteLength":72},{"buffer":0,"byteOffset":72,"byteLength":48}],
        "buffers":[{)" +
           uri + R"("byteLength":120}]})";
}

std::string glb() {
    std::string json = gltf("");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto size = uint32_t(json.size());
    return "glTF" + bytesOf<uint32_t>({2, size + 148, size}) + "JSON" + json +
           bytesOf<uint32_t>({120}) + std::string("BIN\0", 4) + bytesOf(corners) +
           bytesOf(triangles);
}

Picture pictureOf(const std::string &path) {
    return render({"--lesson", "textured", "--angle", "20", "--model", path});
}

TEST(Model, EveryFormAndFormatGivesOnePicture) {
    const Folder folder;
    const std::string obj = listed("v ") + objFaces;
    const Picture clean = pictureOf(folder.write("clean.obj", obj));
    folder.write("l.bin", bytesOf(corners) + bytesOf(triangles));
    const std::pair<const char *, std::string> files[] = {
        {"BOM.OBJ", "\uFEFF" + replaced(obj, "\n", "\r\n")},
        {"pasted.obj", "  " + replaced(replaced(obj, " ", "\u00A0"), "\n", " # note\r\t")},
        {"commas.obj", replaced(obj, ".", ",")},
        {"concave.obj", listed("v ") + "f 3 4 5 \\\n6 1 2"},
        {"negative.obj", "mtllib absent.mtl\nusemtl x\n" + listed("v ") +
                             "g a\nf -6 -5 -4 -3\no b\nf -6 -3 -2 -1\n"},
        {"colours.obj", replaced(listed("v "), "\n", " 1 0 0 1\n") + objFaces},
        {"zero-normals.obj",
         listed("v ") + "vn 0 0 0\nvn -nan(ind) 0 0\nvn 0 0 7\nf 1//1 2//1 3//2 4//3\nf 1 4 5 6\n"},
        {"stray.obj", "v 1e9 0 0\n" + listed("v ") + "f 4 5 6 7 2 3\nl 1 2\n"},
        {"tiny.obj", listed("v ", 1e-18) + objFaces},
        {"surveyed.obj", listed("v ", 0.1, 5432109) + objFaces},
        {"one-uv.obj", listed("v ") + "vt 0 1\nf 3/1 4/1 5/1 6/1 1/1 2/1\n"},
        {"newline-first.ply", replaced(ply(true), std::string("header\n\0", 8), "header\n\n")},
        {"space-first.ply", replaced(ply(true), std::string("header\n\0", 8), "header\n ")},
        {"surveyed.ply", replaced(ply(false), listed(""), listed("", 0.1, 5432109))},
        {"extra.ply", replaced(replaced(ply(false), "element vertex",
                                        "element camera 1\nproperty float x\nelement vertex"),
                               "header\n", "header\n7\n")},
        {"strips.ply", replaced(replaced(ply(false), "element face", "element tristrips"),
                                "6 2 3 4 5 0 1", "9 1 2 0 3 -1 3 4 0 5")},
        {"surveyed.stl", stl(false, 0.1, 5432109)},
        {"text.ply", ply(false)},
        {"windows.ply", "\uFEFF" + replaced(ply(false), "\n", "\r\n")},
        {"binary.ply", ply(true)},
        {"text.stl", stl(false)},
        {"LOUD.STL", upperCase(stl(false))},
        {"binary.stl", stl(true)},
        {"l.gltf",
         "\uFEFF" + gltf(R"("uri":"l.bin",)", R"("scale":[3,3,3],"translation":[9,0,0],)")},
        {"l.glb", glb()}};
    for (const auto &[name, bytes] : files)
        EXPECT_TRUE(match(pictureOf(folder.write(name, bytes)), clean, 3, 8)) << name;
}

TEST(Model, IsCentredAndScaledAndShowsATextureWithoutCoordinates) {
    const Folder folder;
    const std::string square =
        "--model " + folder.write("square.obj", "v 7 7 1\nv 9 7 1\nv 9 9 1\nv 7 9 1\nf 1 2 3 4\n");
    const std::string unlit = " --lesson textured --terms none";
    EXPECT_TRUE(match(render(square + unlit),
                      render("--model plane --scale 0.707107,0.707107,1" + unlit), 8, 400));
}

TEST(Model, ConcaveFacesKeepTheirArea) {
    const Folder folder;
    std::mt19937 random(5);
    for (int round = 0; round < 50; ++round) {
        // A star with random spikes, in a random plane.
        const int count = 4 + int(random() % 12);
        std::string obj, face = "f";
        for (int i = 0; i < count; ++i) {
            const double angle = 6.2832 * i / count, radius = 1 + double(random() % 100) / 20;
            Words axes = {rounded(radius * std::cos(angle), 4),
                          rounded(radius * std::sin(angle), 4), "1"};
            std::rotate(axes.begin(), axes.begin() + round % 3, axes.end());
            obj += "v " + joined(axes, " ") + "\n";
            face += " " + std::to_string(1 + (i + round) % count);
        }
        const Mesh mesh = readModel(folder.write("star.obj", obj + face)).mesh;
        EXPECT_EQ(mesh.indices.size(), 3U * (count - 2));
        for (const Vertex &vertex : mesh.vertices)
            EXPECT_NEAR(vertex.normal[(5 - round % 3) % 3], 1, 1e-4) << "a flipped triangle";
    }
}

TEST(Model, MadeNormalsAreSmoothOnCurvesAndSharpAtCreases) {
    const Folder folder;
    for (const std::string shape : {"sphere", "cube"}) {
        const Mesh mesh = shapeMesh(shape, 24);
        std::string obj;
        for (const uint32_t index : mesh.indices) { // every corner on its own, as in STL
            const glm::vec3 &p = mesh.vertices[index].position;
            obj += "v " + rounded(p.x, 5) + " " + rounded(p.y, 5) + " " + rounded(p.z, 5) + "\n";
        }
        for (size_t i = 1; i < mesh.indices.size(); i += 3)
            obj += "f " + std::to_string(i) + " " + std::to_string(i + 1) + " " +
                   std::to_string(i + 2) + "\n";
        const std::string options = "--lesson normals --angle 30 --detail 24 --model ";
        EXPECT_TRUE(
            match(render(options + folder.write("made.obj", obj)), render(options + shape), 4, 10))
            << shape;
    }
}

TEST(Model, ALargeObjIsReadWholeWhereverItsPartsEnd) {
    const Folder folder;
    std::string faces;
    for (int i = 0; i < 30000; ++i) faces += "f 1 \\\r\n2\u00A03\r\n";
    for (size_t shift = 0; shift < 14; ++shift) {
        const std::string obj = std::string(shift, ' ') + listed("v ") + faces;
        EXPECT_EQ(readModel(folder.write("a.obj", obj)).mesh.indices.size(), 90000U);
    }
    EXPECT_TRUE(has(refusal("--model " + folder.write("a.obj", listed("v ") + faces + "f 1 2 x")),
                    "line 60007"));
}

TEST(Model, GivenNormalsAreKept) {
    const Folder folder;
    const std::string path = folder.write(
        "a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvn 3 0 4\nf 1//1 2//1 3//1 4//1\n");
    EXPECT_TRUE(near(render("--lesson normals --model " + path).at(80, 70), {0.6, 0, 0.8}));
}

TEST(Model, WhatIsIgnoredIsSaidOnce) {
    const Folder folder;
    const std::string model =
        folder.write("a.obj", replaced(listed("v "), "\n", " 1 0 0\n") + objFaces + "l 1 2\n");
    const auto notes = [&](const std::string &options) {
        return run(lab("render " + folder / "a.png --size 32x32 --frames 2 " + options)).err;
    };
    EXPECT_EQ(notes("--model " + model),
              model + ": note: the lab ignores its points and lines, vertex colours\n");
    const std::string glass = folder.write(
        "glass.tga", std::string("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\1\2\3\4", 22));
    EXPECT_TRUE(has(notes("--lesson textured --texture " + glass), "the texture's alpha"));
    EXPECT_TRUE(has(notes("--lesson phong --texture " + glass), "phong.frag reads no texture"));
    EXPECT_FALSE(has(notes("--lesson highlight --texture " + glass), "reads no texture"));
}

TEST(Model, AnInsideOutSolidIsLitOrExplained) {
    const Folder folder;
    const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
    const std::string right =
        folder.write("right.obj", points + "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    const std::string wrong =
        folder.write("wrong.obj", points + "f 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n");
    EXPECT_TRUE(match(render("--model " + wrong), render("--model " + right)));
    EXPECT_TRUE(readModel(right).notes.empty());
    const std::string given = folder.write(
        "given.obj", points + "vn -1 -1 -1\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2//1 4//1 3//1\n");
    EXPECT_TRUE(has(readModel(given).notes.at(0), "only back faces show"));
}

TEST(Model, BadFilesAreNamedWithTheCause) {
    const Folder folder;
    const std::string obj = listed("v ") + objFaces;
    std::string nan = stl(true);
    nan.replace(100, 4, bytesOf<float>({NAN}));
    std::string crowded = listed("v ") + "f", jagged = crowded;
    for (int i = 0; i < 2000; ++i) jagged += " 1 2 3 4 5 6";
    for (int i = 0; i < 1'700'000; ++i) crowded += " 1 2 3";
    const std::tuple<const char *, std::string, const char *> cases[] = {
        {"empty.obj", "", "empty"},
        {"prose.obj", "Dear teacher,\n", "no faces"},
        {"a.txt", obj, "must end in .obj"},
        {"index.obj", obj + "f 1 3 9\n", "vertex index 9, out of range"},
        {"zero.obj", obj + "f 0 1 2\n", "line 11"},
        {"nan.obj", "v 1 nan 0\n" + obj, "line 1: 'nan' is not a finite number"},
        {"short.obj", "v 1 2\n" + obj, "three numbers"},
        {"cut.obj", obj + "f 1 2", "truncated"},
        {"utf16.obj", std::string("\xFF\xFEv\0 \0", 6), "UTF-8"},
        {"point.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n", "no faces with any area"},
        {"jagged.obj", jagged, "10,000 corners"},
        {"crowded.obj", crowded, "5,000,000 triangles"},
        {"index.ply", replaced(ply(false), "5 0 1", "5 0 77"), "index 77"},
        {"huge.ply", replaced(ply(false), "face 1", "face 2000000000"), "5,000,000"},
        {"liar.ply", replaced(ply(true), "vertex 6", "vertex 2000000000"), "truncated"},
        {"cloud.ply", replaced(ply(false), "face 1", "face 0"), "point cloud"},
        {"obj.ply", obj, "not a PLY"},
        {"obj.stl", obj, "not an STL"},
        {"nan.stl", nan, "not a finite"},
        {"obj.gltf", obj, "not a glTF"},
        {"index.glb", glb().replace(glb().size() - 4, 1, "M"), "out of range"},
        {"alone.gltf", gltf(R"("uri":"absent.bin",)"), "absent.bin"}};
    for (const auto &[name, bytes, cause] : cases) {
        const std::string message = refusal("--model " + folder.write(name, bytes));
        EXPECT_TRUE(has(message, name));
        EXPECT_TRUE(has(message, cause));
    }
    EXPECT_TRUE(has(refusal("--model " + folder.path().string()), "a folder"));
    fs::resize_file(folder / "empty.obj", 600 << 20);
    EXPECT_TRUE(has(refusal("--model " + folder / "empty.obj"), "limit of 512 MiB"));
}

TEST(Model, AFileCutAnywhereIsRefused) {
    const Folder folder;
    const std::pair<const char *, std::string> files[] = {{"a.ply", ply(false)},
                                                          {"b.ply", ply(true)},
                                                          {"a.stl", stl(false)},
                                                          {"b.stl", stl(true)},
                                                          {"a.glb", glb()}};
    for (const auto &[name, bytes] : files)
        for (size_t length = 0; length < bytes.size(); ++length)
            EXPECT_THROW(readModel(folder.write(name, bytes.substr(0, length))), FileError)
                << name << " at " << length;
}

} // namespace
