#pragma once

#include "lab/scene/scene.h"
#include "live_pair.h"

// The pairs in use, loaded when first drawn.
class ShaderStore {
  public:
    LivePair &of(const PairChoice &choice);
    std::string errorIn(const Scene &scene); // of any pair that it uses
    bool reloadIfSaved();
    void reload();

  private:
    std::map<std::tuple<fs::path, fs::path, int>, LivePair> pairs_;
};
