#include "live_pair.h"

#include <sys/stat.h>

#include <utility>

LivePair::LivePair(PairFiles files, Defines defines)
    : files_(std::move(files)), defines_(std::move(defines)) {
    reload();
}

// By path each time, because editors that save by renaming leave a new file there.
LivePair::Stamp LivePair::stamp() const {
    struct stat vert {
    }, frag{};
    stat(files_.vert.c_str(), &vert);
    stat(files_.frag.c_str(), &frag);
    return {static_cast<long long>(vert.st_ino),
            vert.st_size,
            vert.st_ctim.tv_sec,
            vert.st_ctim.tv_nsec,
            static_cast<long long>(frag.st_ino),
            frag.st_size,
            frag.st_ctim.tv_sec,
            frag.st_ctim.tv_nsec};
}

std::string LivePair::tryToLoad() {
    loaded_ = stamp();
    try {
        PairSources sources = readPair(files_);
        pair_ = std::make_unique<Pair>(sources, defines_);
        lastGood_ = std::move(sources);
        return "";
    } catch (const std::runtime_error &error) {
        return error.what();
    }
}

void LivePair::conclude(std::string error) {
    error_ = std::move(error);
    heldBack_.clear();
    ++version_;
}

void LivePair::reload() {
    conclude(tryToLoad());
}

void LivePair::setDefines(const Defines &defines) {
    if (std::exchange(defines_, defines) == defines) return;
    reload();
    try {
        if (!error_.empty() && lastGood_) pair_ = std::make_unique<Pair>(*lastGood_, defines_);
    } catch (const std::runtime_error &) {
        // The old program stays, and is labelled as stale already.
    }
}

bool LivePair::reloadIfSaved() {
    const auto now = std::chrono::steady_clock::now();
    const bool saved = stamp() != loaded_;
    if (saved) {
        heldBack_ = tryToLoad();
        heldUntil_ = now + std::chrono::milliseconds(70);
    }
    const bool hasNews = heldBack_.empty() ? saved : now >= heldUntil_;
    if (hasNews) conclude(heldBack_);
    return hasNews;
}
