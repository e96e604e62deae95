#include "mesh_store.h"

#include "lab/mesh/facets.h"
#include "lab/mesh/shapes.h"

#include <utility>

MeshStore::MeshStore(std::map<std::string, Mesh> own) {
    while (!own.empty()) {
        auto file = own.extract(own.begin());
        own_.try_emplace(file.key(), std::move(file.mapped()));
    }
}

const MeshBuffer &MeshStore::of(const Prop &prop) {
    const bool isOwn = !isShape(prop.model);
    if (isOwn && !prop.isFaceted) return own_.at(prop.model);
    const Key key(prop.model, isOwn ? 0 : prop.detail, prop.isFaceted);
    used_.insert(key);
    if (made_.count(key) > 0) return made_.at(key);
    Mesh mesh = isOwn ? own_.at(prop.model).mesh() : shapeMesh(prop.model, prop.detail);
    return made_.try_emplace(key, prop.isFaceted ? faceted(mesh) : std::move(mesh)).first->second;
}

void MeshStore::dropUnused() {
    for (auto mesh = made_.begin(); mesh != made_.end();)
        mesh = used_.count(mesh->first) > 0 ? std::next(mesh) : made_.erase(mesh);
    used_.clear();
}
