#include "shader_store.h"

LivePair &ShaderStore::of(const PairChoice &choice) {
    LivePair &pair = pairs_.try_emplace({choice.files.vert, choice.files.frag, choice.copy}, choice)
                         .first->second;
    pair.update(choice);
    return pair;
}

std::string ShaderStore::errorIn(const Scene &scene) {
    std::string error = of(scene.shaders).error();
    for (const Prop &prop : scene.props)
        if (prop.unlit && error.empty()) error = of(*prop.unlit).error();
    return error;
}

bool ShaderStore::reloadIfSaved() {
    bool any = false;
    for (auto &[files, pair] : pairs_) any |= pair.reloadIfSaved();
    return any;
}

void ShaderStore::reload() {
    for (auto &[files, pair] : pairs_) pair.reload();
}
