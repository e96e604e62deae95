#include "live_pair.h"

#include "rehearsal.h"

#include <utility>

LivePair::LivePair(PairChoice choice) : choice_(std::move(choice)) {
    reload();
}

std::array<FileStamp, 2> LivePair::stamps() const {
    return {stampOf(choice_.files.vert), stampOf(choice_.files.frag)};
}

std::string LivePair::tryToLoad(const std::optional<PairSources> &given) {
    if (!given) loaded_ = stamps();
    try {
        const PairSources sources = given ? *given : readPair(choice_.files);
        if (needsRehearsal(choice_)) rehearse(sources, choice_);
        pair_ = std::make_unique<Pair>(sources, choice_.defines);
        lastGood_ = sources;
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

void LivePair::update(const PairChoice &choice) {
    choice_.uniforms = choice.uniforms;
    if (std::exchange(choice_.defines, choice.defines) == choice.defines) return;
    reload();
    if (!error_.empty() && lastGood_) tryToLoad(lastGood_); // the stale picture follows too
}

bool LivePair::reloadIfSaved() {
    const auto now = std::chrono::steady_clock::now();
    const bool saved = stamps() != loaded_;
    if (saved) {
        choice_.shipped = false;
        heldBack_ = tryToLoad();
        heldUntil_ = now + std::chrono::milliseconds(70);
    }
    const bool hasNews = heldBack_.empty() ? saved : now >= heldUntil_;
    if (hasNews) conclude(heldBack_);
    return hasNews;
}
