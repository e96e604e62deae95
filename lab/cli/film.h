#pragma once

#include "lab/base/child.h"
#include "lab/base/outputs.h"
#include "lab/image/image.h"

#include <optional>

bool isFilm(const fs::path &path); // an .mp4 or a .gif

// Hands frames to ffmpeg, which writes one of the outputs.
class Film {
  public:
    Film(const fs::path &path, glm::ivec2 size, Outputs &outputs);

    void add(const Image &frame); // as Renderer::capture gives it
    void finish();

  private:
    fs::path path_;
    std::optional<Child> ffmpeg_;
};
