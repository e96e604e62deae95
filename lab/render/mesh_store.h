#pragma once

#include "lab/gl/mesh_buffer.h"
#include "lab/scene/scene.h"

// The meshes in use: the built-in shapes, made when first drawn, and the user's own.
class MeshStore {
  public:
    explicit MeshStore(std::map<std::string, Mesh> own);

    const MeshBuffer &of(const Prop &prop);
    void dropUnused(); // the made ones that nothing has asked for since the last call

  private:
    using Key =
        std::tuple<std::string, int, bool>; // a model, its detail, and whether it is faceted

    std::map<std::string, MeshBuffer> own_;
    std::map<Key, MeshBuffer> made_;
    std::set<Key> used_;
};
