#include "assets.h"

#include "lab/image/image_file.h"
#include "lab/mesh/model_file.h"
#include "lab/mesh/shapes.h"
#include "lab/options/panes.h"

#include <algorithm>

namespace {

void addModel(const std::string &path, Assets &assets) {
    ModelFile file = readModel(path);
    assets.models[path] = std::move(file.mesh);
    assets.notes.insert(assets.notes.end(), file.notes.begin(), file.notes.end());
    assets.filesRead.insert(assets.filesRead.end(), file.filesRead.begin(), file.filesRead.end());
}

void addTexture(const std::string &path, Assets &assets) {
    const std::vector<Pixel> &pixels = (assets.textures[path] = readImage(path)).pixels;
    assets.filesRead.emplace_back(path);
    if (std::any_of(pixels.begin(), pixels.end(), [](Pixel pixel) { return pixel.a < 255; }))
        assets.notes.push_back(path + ": note: the lab does not blend, so the texture's alpha "
                                      "shows only where a shader uses it");
}

} // namespace

Assets readAssets(const Settings &settings) {
    std::vector<Settings> all = {settings}; // the window may take a pane away
    for (const Pane &pane : panesOf(settings)) all.push_back(pane.settings);
    Assets assets;
    for (const Settings &each : all) {
        if (isModelFile(each.model) && assets.models.count(each.model) == 0)
            addModel(each.model, assets);
        if (!each.texture.empty() && assets.textures.count(each.texture) == 0)
            addTexture(each.texture, assets);
    }
    return assets;
}
