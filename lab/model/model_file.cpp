#include "model_file.h"

#include "finishing.h"
#include "formats.h"
#include "lab/text.h"
#include "obj_file.h"
#include "polygon.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/scene.h>
#include <glm/mat4x4.hpp>

#include <cstring>

namespace {

constexpr int maxMebibytes = 512;

// Serves one path from memory. Files that it refers to, such as glTF's buffers, come from the disk.
class VettedFile : public Assimp::DefaultIOSystem {
  public:
    VettedFile(std::string path, std::string bytes)
        : path_(std::move(path)), bytes_(std::move(bytes)) {}

    Assimp::IOStream *Open(const char *path, const char *mode) override {
        if (path != path_) return DefaultIOSystem::Open(path, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t *>(bytes_.data()),
                                          bytes_.size());
    }

  private:
    std::string path_, bytes_;
};

// Assimp drops a glTF face whose index is out of range, and says so only in its log.
class DroppedFaceWatch : public Assimp::LogStream {
  public:
    DroppedFaceWatch() {
        Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
            ->attachStream(this, Assimp::Logger::Warn);
    }
    ~DroppedFaceWatch() override {
        Assimp::DefaultLogger::get()->detachStream(this, Assimp::Logger::Warn);
        Assimp::DefaultLogger::kill();
    }
    void write(const char *message) override {
        seen |= std::strstr(message, "out-of-range") != nullptr;
    }

    bool seen = false;
};

struct Instance {
    const aiMesh *mesh;
    glm::dmat4 transform;
};

void findInstances(const aiScene &scene, const aiNode &node, glm::dmat4 transform,
                   std::vector<Instance> &instances, uint64_t &triangles) {
    const aiMatrix4x4 &m = node.mTransformation;
    transform *= glm::dmat4(m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3,
                            m.a4, m.b4, m.c4, m.d4);
    for (unsigned i = 0; i < node.mNumMeshes; ++i) {
        const aiMesh *mesh = scene.mMeshes[node.mMeshes[i]];
        requireFewEnough(triangles += mesh->mNumFaces);
        instances.push_back({mesh, transform});
    }
    for (unsigned i = 0; i < node.mNumChildren; ++i)
        findInstances(scene, *node.mChildren[i], transform, instances, triangles);
}

void addTriangles(const Instance &instance, bool keepNormals, std::vector<Vertex> &corners) {
    const aiMesh &mesh = *instance.mesh;
    const glm::dmat3 normalMatrix = glm::transpose(glm::inverse(glm::dmat3(instance.transform)));
    const bool mirrored = glm::determinant(instance.transform) < 0;
    const auto toGlm = [](const aiVector3D &v) { return glm::dvec3(v.x, v.y, v.z); };
    std::vector<Vertex> polygon;
    for (unsigned f = 0; f < mesh.mNumFaces; ++f) {
        const aiFace &face = mesh.mFaces[f];
        polygon.assign(face.mNumIndices, {});
        for (unsigned i = 0; i < face.mNumIndices; ++i) {
            const unsigned index = face.mIndices[i];
            if (index >= mesh.mNumVertices)
                throw std::runtime_error("a face uses vertex index " + std::to_string(index) +
                                         ", out of range");
            Vertex &vertex = polygon[mirrored ? face.mNumIndices - 1 - i : i];
            vertex.position = instance.transform * glm::dvec4(toGlm(mesh.mVertices[index]), 1);
            if (keepNormals && mesh.HasNormals())
                vertex.normal = normalMatrix * toGlm(mesh.mNormals[index]);
            if (mesh.HasTextureCoords(0)) vertex.uv = toGlm(mesh.mTextureCoords[0][index]);
        }
        triangulate(polygon, corners);
    }
}

// Assimp only parses. Its joining, smoothing and triangulating steps are slow, and the last
// gets some concave faces wrong.
std::vector<Vertex> importedTriangles(const fs::path &path, std::string bytes, bool keepNormals) {
    DroppedFaceWatch droppedFaces;
    Assimp::Importer importer;
    importer.SetIOHandler(new VettedFile(path, std::move(bytes))); // which it then owns
    const aiScene *scene = importer.ReadFile(path, 0);
    if (droppedFaces.seen)
        throw std::runtime_error("a face uses a vertex index that is out of range");
    if (scene == nullptr || scene->mRootNode == nullptr)
        throw std::runtime_error(std::string("truncated or damaged: ") + importer.GetErrorString());

    std::vector<Instance> instances;
    uint64_t triangles = 0;
    findInstances(*scene, *scene->mRootNode, glm::dmat4(1), instances, triangles);
    std::vector<Vertex> corners;
    corners.reserve(triangles * 3);
    for (const Instance &instance : instances) addTriangles(instance, keepNormals, corners);
    return corners;
}

std::vector<Vertex> trianglesIn(const fs::path &path) {
    std::ifstream file = openFile(path, maxMebibytes);
    const std::string extension = lowerCase(path.extension());
    if (extension == ".obj") return objTriangles(file);
    const auto bytes = [&] { return readFile(path, maxMebibytes); };
    if (extension == ".ply") return importedTriangles(path, vettedPly(bytes()), true);
    if (extension == ".gltf" || extension == ".glb")
        return importedTriangles(path, vettedGltf(bytes()), true);
    // STL can only give each facet a flat normal, which would hide what the lab shows.
    if (extension == ".stl") return importedTriangles(path, vettedStl(bytes()), false);
    throw std::runtime_error("not a model: the name must end in .obj, .ply, .stl, .gltf or .glb");
}

} // namespace

Mesh readModel(const fs::path &path) try {
    return finishedMesh(trianglesIn(path));
} catch (const FileError &) {
    throw;
} catch (const std::exception &error) {
    throw FileError(path, error.what());
}
