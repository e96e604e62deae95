#pragma once

#include "lab/gl/mesh_buffer.h"
#include "lab/scene/scene.h"

// The meshes in use: the built-in shapes, made when first drawn, and the user's own.
class MeshStore {
  public:
    explicit MeshStore(std::optional<Mesh> own);

    const MeshBuffer &of(const Prop &prop);

  private:
    struct Shape {
        int detail = 0;
        std::optional<MeshBuffer> mesh;
    };
    std::optional<MeshBuffer> own_;
    std::map<std::string, Shape> shapes_;
};
