#pragma once

#include "lab/base/system.h"
#include "lab/glsl/pair.h"

#include <chrono>

// A pair that follows its files. While they are broken, it keeps the last version that worked.
class LivePair {
  public:
    explicit LivePair(PairChoice choice);

    Pair *pair() const { return pair_.get(); } // null until the files first work
    const std::string &error() const { return error_; }
    int version() const { return version_; } // counts the attempts to load

    void update(const PairChoice &choice); // of the same files
    void reload();
    // Call this every few hundredths of a second. A save that works shows at once. An error waits a
    // moment, as the editor may be between two writes. Returns whether there is news.
    bool reloadIfSaved();

  private:
    std::array<FileStamp, 2> stamps() const;
    std::string tryToLoad(const std::optional<PairSources> &given = {}); // returns the error
    void conclude(std::string error);

    PairChoice choice_;
    std::array<FileStamp, 2> loaded_{};
    std::optional<PairSources> lastGood_;
    std::unique_ptr<Pair> pair_;
    std::string error_, heldBack_;
    std::chrono::steady_clock::time_point heldUntil_;
    int version_ = 0;
};
