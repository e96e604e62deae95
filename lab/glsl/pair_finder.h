#pragma once

#include "lab/base/files.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

struct PairFiles {
    fs::path vert, frag;
};

// What a file's name says about it.
struct ShaderName {
    bool isVertex;
    std::string owner; // from the prefix that Canvas gives a student's files, or empty
    std::string stem;  // the rest of the name, in lower case: what it shares with its partner
};

std::optional<ShaderName> readShaderName(const fs::path &path);

// Finds pairs from two files, one of the two, or their folder. It lists each folder only once.
class PairFinder {
  public:
    // One author's fragment shaders may share a vertex shader. In a class's folder, that would be
    // someone else's work.
    enum Authors { OneAuthor, ManyAuthors };
    explicit PairFinder(Authors authors) : authors_(authors) {}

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

    Authors authors_;
    std::map<fs::path, Listing> listings_;
};
