#pragma once

#include "lab/glsl/live_pair.h"
#include "lab/scene/scene.h"

// The pairs in use, loaded when first drawn.
class ShaderStore {
  public:
    LivePair &of(const PairChoice &choice);
    std::string errorIn(const Scene &scene); // of any pair that it uses
    bool reloadIfSaved();
    void reload();

  private:
    std::map<std::pair<fs::path, fs::path>, LivePair> pairs_;
};
