#pragma once

#include "pair.h"

#include <array>
#include <chrono>

// A pair that follows its files. While they are broken, it keeps the last version that worked.
class LivePair {
  public:
    LivePair(PairFiles files, Defines defines);

    Pair *pair() const { return pair_.get(); } // null until the files first work
    const std::string &error() const { return error_; }
    int version() const { return version_; } // counts the attempts to load

    void setDefines(const Defines &defines);
    void reload();
    // Call this every few hundredths of a second. A save that works shows at once. An error waits a
    // moment, as the editor may be between two writes. Returns whether there is news.
    bool reloadIfSaved();

  private:
    using Stamp = std::array<long long, 8>;
    Stamp stamp() const;
    std::string tryToLoad(); // returns the error
    void conclude(std::string error);

    PairFiles files_;
    Defines defines_;
    Stamp loaded_{};
    std::optional<PairSources> lastGood_;
    std::unique_ptr<Pair> pair_;
    std::string error_, heldBack_;
    std::chrono::steady_clock::time_point heldUntil_;
    int version_ = 0;
};
