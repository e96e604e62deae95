#pragma once

#include "lab/base/system.h"
#include "lab/inputs/fed_pair.h"

#include <chrono>

// A pair that follows its files. While they are broken, it keeps the last version that worked.
class LivePair {
  public:
    explicit LivePair(PairChoice choice);

    FedPair *pair() const { return pair_.get(); } // null until the files first work
    const std::string &error() const { return error_; }
    std::vector<fs::path> files() const;     // with those that they include
    int version() const { return version_; } // counts the attempts to load

    void update(const PairChoice &choice); // of the same files
    void reload();
    // Call this every few hundredths of a second. A save that works shows at once. An error waits a
    // moment, as the editor may be between two writes. Returns whether there is news.
    bool reloadIfSaved();

  private:
    bool isSaved() const;
    std::string tryToLoad(const std::optional<PairSources> &given = {}); // returns the error
    void conclude(std::string error);

    PairChoice choice_;
    std::map<fs::path, FileStamp> files_;
    std::optional<PairSources> lastGood_;
    std::unique_ptr<FedPair> pair_;
    std::string error_, heldBack_;
    std::chrono::steady_clock::time_point heldUntil_;
    int version_ = 0;
};
