#include "outputs.h"

#include "system.h"
#include "text.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <random>

namespace {

FileError writeError(const fs::path &path, int code) {
    return {path, std::string("cannot write: ") + std::strerror(code)};
}

// Makes a file that did not exist. Returns 0, or the error's number with nothing left behind.
int create(const fs::path &path, std::string_view bytes) {
    std::FILE *file = openNewFile(path);
    if (file == nullptr) return errno;
    int error = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() ? 0 : errno;
    if (std::fclose(file) != 0 && error == 0) error = errno;
    if (std::error_code gone; error != 0) fs::remove(path, gone);
    return error;
}

// A signal handler may walk this list at any moment, so it only ever grows.
struct Draft {
    fs::path path;
    const Draft *next;
};
std::atomic<const Draft *> everyDraft{nullptr};
std::atomic<bool> publishing{false};
std::atomic<int> postponed{0};

void onInterrupt(int signal) {
    postponed = signal;
    if (publishing) return;
    for (const Draft *draft = everyDraft; draft != nullptr; draft = draft->next)
        removeInSignalHandler(draft->path);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

Outputs::Outputs(const std::vector<fs::path> &inputs) {
    std::error_code absent;
    for (const fs::path &input : inputs) inputs_.insert(fs::canonical(input, absent));
    for (const int signal : endingSignals())
        if (std::signal(signal, onInterrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
}

Outputs::~Outputs() {
    std::error_code gone;
    for (const auto &[draft, target] : drafts_) fs::remove(draft, gone);
}

void Outputs::requireReplaceable(const fs::path &path) const {
    std::error_code absent;
    if (!fs::exists(path, absent)) return;
    if (inputs_.count(fs::canonical(path)) > 0)
        throw FileError(path, "this is one of the inputs; choose another name for the output");
    if (!fs::is_regular_file(path)) throw FileError(path, "cannot write: not a plain file");
    if (!std::ofstream(path, std::ios::app)) throw writeError(path, errno);
}

void Outputs::add(const fs::path &path, std::string_view bytes) {
    requireReplaceable(path);
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    const fs::path target = exists(old) ? fs::canonical(path) : path; // keep a link a link
    std::random_device random;
    const fs::path draft = target.parent_path() /
                           (".teapot-lab-" + std::to_string(random()) + std::to_string(random()));
    everyDraft = new Draft{draft, everyDraft};
    if (const int code = create(draft, bytes); code != 0) throw writeError(path, code);
    drafts_.emplace_back(draft, target);
    if (exists(old)) fs::permissions(draft, old.permissions(), error);
}

fs::path Outputs::addEmpty(const fs::path &path) {
    add(path, "");
    return drafts_.back().first;
}

void Outputs::publish() {
    publishing = true;
    std::error_code error;
    auto next = drafts_.begin();
    for (; next != drafts_.end() && !error; ++next) fs::rename(next->first, next->second, error);
    publishing = false;
    if (postponed != 0) onInterrupt(postponed);
    if (error) throw writeError(std::prev(next)->second, error.value());
}

fs::path writeNewFile(const std::string &stem, const std::string &extension,
                      std::string_view bytes) {
    for (int number = 1;; ++number) {
        fs::path path = stem + "-" + padded(number, 3) + "." + extension;
        const int code = create(path, bytes);
        if (code == 0) return path;
        if (code != EEXIST) throw writeError(path, code);
    }
}
