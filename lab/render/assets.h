#pragma once

#include "lab/base/files.h"
#include "lab/image/image.h"
#include "lab/mesh/mesh.h"
#include "lab/scene/settings.h"

// The user's models and textures. Reading them needs no GL context.
struct Assets {
    std::map<std::string, Mesh> models; // by their paths, as given
    std::map<std::string, Image> textures;
    std::vector<std::string> notes; // on what they hold that the lab ignores
    std::vector<fs::path> filesRead;
};

Assets readAssets(const Settings &settings);
