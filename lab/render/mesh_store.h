#pragma once

#include "lab/gl/objects.h"
#include "lab/scene/scene.h"

struct StoredMesh {
    StoredMesh(Mesh mesh, int madeAtDetail)
        : buffer(mesh), vertices(std::move(mesh.vertices)), detail(madeAtDetail) {}

    MeshBuffer buffer;
    std::vector<Vertex> vertices;
    int detail;
};

// The meshes in use: the built-in shapes, made when first drawn, and the user's own.
class MeshStore {
  public:
    explicit MeshStore(std::optional<Mesh> own);

    const StoredMesh &of(const Prop &prop);

  private:
    std::optional<StoredMesh> own_;
    std::map<std::string, std::optional<StoredMesh>> shapes_;
};
