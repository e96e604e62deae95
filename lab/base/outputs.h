#pragma once

#include "files.h"

#include <set>
#include <vector>

// Files that replace their old versions together. Until `publish` they are hidden drafts, which an
// error or an interrupt removes.
class Outputs {
  public:
    explicit Outputs(const std::vector<fs::path> &inputs = {});
    Outputs(const Outputs &) = delete;
    Outputs &operator=(const Outputs &) = delete;
    ~Outputs();

    // Throws if the file is one of the inputs, or is there and may not be written.
    void requireReplaceable(const fs::path &path) const;
    void add(const fs::path &path, std::string_view bytes);
    fs::path addEmpty(const fs::path &path); // returns the draft, for another program to write
    void publish();

  private:
    std::set<fs::path> inputs_;
    std::vector<std::pair<fs::path, fs::path>> drafts_; // and their targets
};

// Writes STEM-001.EXTENSION, or the next free number. It never overwrites a file.
fs::path writeNewFile(const std::string &stem, const std::string &extension,
                      std::string_view bytes);
