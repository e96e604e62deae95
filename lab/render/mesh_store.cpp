#include "mesh_store.h"

#include "lab/mesh/shapes.h"

MeshStore::MeshStore(std::optional<Mesh> own) {
    if (own) own_.emplace(std::move(*own), 0);
}

const StoredMesh &MeshStore::of(const Prop &prop) {
    if (!isShape(prop.model)) return own_.value();
    std::optional<StoredMesh> &mesh = shapes_[prop.model];
    if (!mesh || mesh->detail != prop.detail)
        mesh.emplace(shapeMesh(prop.model, prop.detail), prop.detail);
    return *mesh;
}
