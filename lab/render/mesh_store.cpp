#include "mesh_store.h"

#include "lab/mesh/shapes.h"

#include <utility>

MeshStore::MeshStore(std::optional<Mesh> own) {
    if (own) own_.emplace(std::move(*own));
}

const MeshBuffer &MeshStore::of(const Prop &prop) {
    if (!isShape(prop.model)) return own_.value();
    Shape &shape = shapes_[prop.model];
    if (std::exchange(shape.detail, prop.detail) != prop.detail)
        shape.mesh.emplace(shapeMesh(prop.model, prop.detail));
    return *shape.mesh;
}
