#include "assets.h"

#include "lab/image/image_file.h"
#include "lab/mesh/model_file.h"
#include "lab/mesh/shapes.h"

#include <algorithm>

Assets readAssets(const Settings &settings) {
    Assets assets;
    if (isModelFile(settings.model)) {
        ModelFile file = readModel(settings.model);
        assets = {std::move(file.mesh), std::nullopt, file.notes, file.filesRead};
    }
    if (!settings.texture.empty()) {
        const std::vector<Pixel> &pixels =
            assets.texture.emplace(readImage(settings.texture)).pixels;
        assets.filesRead.emplace_back(settings.texture);
        if (std::any_of(pixels.begin(), pixels.end(), [](Pixel pixel) { return pixel.a < 255; }))
            assets.notes.push_back(settings.texture +
                                   ": note: the lab does not blend, so the texture's alpha shows "
                                   "only where a shader uses it");
    }
    return assets;
}
