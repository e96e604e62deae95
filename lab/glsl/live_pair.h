#pragma once

#include "pair.h"

#include <array>

// A pair that follows its files. While they are broken, it keeps the last version that worked.
class LivePair {
  public:
    LivePair(PairFiles files, Defines defines);

    Pair *pair() const { return pair_.get(); } // null until the files first work
    const std::string &error() const { return error_; }
    int version() const { return version_; } // counts the attempts to load

    void setDefines(const Defines &defines);
    void reload();
    // Call this every few hundredths of a second. It waits for one quiet call, as an editor may
    // save in two writes.
    bool reloadIfSaved();

  private:
    using Stamp = std::array<long long, 8>;
    Stamp stamp() const;

    PairFiles files_;
    Defines defines_;
    Stamp loaded_{}, lastSeen_{};
    std::optional<PairSources> lastGood_;
    std::unique_ptr<Pair> pair_;
    std::string error_;
    int version_ = 0;
};
