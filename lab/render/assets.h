#pragma once

#include "lab/base/files.h"
#include "lab/image/image.h"
#include "lab/mesh/mesh.h"
#include "lab/scene/settings.h"

#include <optional>

// The user's model and texture. Reading them needs no GL context.
struct Assets {
    std::optional<Mesh> model;
    std::optional<Image> texture;
    std::vector<std::string> notes; // on what they hold that the lab ignores
    std::vector<fs::path> filesRead;
};

Assets readAssets(const Settings &settings);
