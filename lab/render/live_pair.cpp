#include "live_pair.h"

#include "rehearsal.h"

#include <algorithm>
#include <utility>

LivePair::LivePair(PairChoice choice) : choice_(std::move(choice)) {
    reload();
}

std::vector<fs::path> LivePair::files() const {
    std::vector<fs::path> paths;
    for (const auto &[path, stamp] : files_) paths.push_back(path);
    return paths;
}

bool LivePair::isSaved() const {
    return std::any_of(files_.begin(), files_.end(),
                       [](const auto &file) { return stampOf(file.first) != file.second; });
}

std::string LivePair::tryToLoad(const std::optional<PairSources> &given) {
    // Stamped before they are read, so that a save in between is not missed.
    files_[choice_.files.vert] = files_[choice_.files.frag] = {};
    for (auto &[path, stamp] : files_) stamp = stampOf(path);
    ShaderReader reader;
    std::string error;
    try {
        const PairSources sources = given ? *given : readPair(choice_.files, reader);
        const bool isStrange = needsRehearsal(choice_);
        if (isStrange) rehearse(sources, choice_);
        pair_ = std::make_unique<FedPair>(sources, choice_);
        if (isStrange) pair_->runTrials(choice_.uniforms);
        lastGood_ = sources;
    } catch (const std::runtime_error &failure) {
        error = failure.what();
    }
    for (const fs::path &path : reader.filesWanted) files_.emplace(path, stampOf(path));
    return error;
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
    if (choice.defines == choice_.defines && choice.binds == choice_.binds) return;
    const auto staysTheSame = [&](const ShaderSource &source) {
        const Code code(source.text);
        return code.withDefaults(choice.defines) == code.withDefaults(choice_.defines);
    };
    // Most people's pairs have none of the lessons' switches.
    const bool isSame = choice.binds == choice_.binds && error_.empty() && lastGood_ &&
                        staysTheSame(lastGood_->vert) && staysTheSame(lastGood_->frag);
    choice_.defines = choice.defines;
    choice_.binds = choice.binds;
    if (isSame) return;
    reload();
    if (!error_.empty() && lastGood_) tryToLoad(lastGood_); // the stale picture follows too
}

bool LivePair::reloadIfSaved() {
    const auto now = std::chrono::steady_clock::now();
    const bool saved = isSaved();
    if (saved) {
        choice_.shipped = false;
        heldBack_ = tryToLoad();
        heldUntil_ = now + std::chrono::milliseconds(70);
    }
    const bool hasNews = heldBack_.empty() ? saved : now >= heldUntil_;
    if (hasNews) conclude(heldBack_);
    return hasNews;
}
