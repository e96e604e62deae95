#pragma once

#include "shader_name.h"

#include <array>
#include <map>
#include <vector>

struct PairFiles {
    fs::path vert, frag;
};

// Finds pairs from two files, one of the two, or their folder. It lists each folder only once.
class PairFinder {
  public:
    // One author's fragment shaders may share a vertex shader. In a class's folder, that would be
    // someone else's work.
    enum Authors { OneAuthor, ManyAuthors };
    // `wanted` is the stem of the pair to take, from a folder that has several.
    explicit PairFinder(Authors authors, std::string wanted = "")
        : authors_(authors), wanted_(std::move(wanted)) {}

    // Throws, and lists the candidates, where that is ambiguous.
    PairFiles find(const std::vector<std::string> &paths);

  private:
    using Stages = std::array<std::vector<fs::path>, 2>; // indexed by isVertex
    struct Listing {
        Stages all;
        std::map<std::string, Stages> byOwner;
        std::map<std::pair<std::string, std::string>, Stages> byOwnerAndStem;
    };
    Listing &listingOf(const fs::path &folder);
    PairFiles fromOneFile(const fs::path &path);
    PairFiles fromFolder(const fs::path &folder);
    Stages shadersBelow(const fs::path &folder) const;

    Authors authors_;
    std::string wanted_;
    std::map<fs::path, Listing> listings_;
};
