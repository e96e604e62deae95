#include "check.h"

#include "examiners.h"
#include "lab/base/system.h"
#include "lab/base/text.h"
#include "print.h"
#include "report.h"

#include <algorithm>
#include <iostream>
#include <optional>

namespace {

// A PATH, and the pair that it leads to.
struct Entry {
    std::string path;
    std::optional<PairFiles> files;
    std::string whyNone;
};

Entry entryFor(const std::string &path, PairFinder &finder) {
    try {
        return {path, finder.find({path}), ""};
    } catch (const FileError &error) {
        return {path, std::nullopt, error.what()};
    }
}

std::vector<Entry> entriesFor(const CheckOptions &options) {
    PairFinder finder(PairFinder::ManyAuthors, options.pair);
    std::vector<Entry> entries;
    for (const std::string &word : options.paths)
        for (const std::string &path : pathsMatching(word))
            entries.push_back(entryFor(path, finder));
    return entries;
}

// Takes verdicts as they come, and puts them out in the order of the paths.
class Results {
  public:
    Results(const CheckOptions &options, const std::vector<Entry> &entries)
        : options_(options), entries_(entries), scheme_(options) {
        std::vector<fs::path> inputs;
        for (const Entry &entry : entries)
            if (entry.files) inputs.insert(inputs.end(), {entry.files->vert, entry.files->frag});
        if (!options.report.empty()) report_.emplace(options.report, inputs, scheme_);
    }

    void take(size_t index, Verdict verdict) {
        if (const std::optional<PairFiles> &files = entries_[index].files) {
            const fs::path given = entries_[index].path,
                           folder = fs::is_directory(given) ? given : given.parent_path();
            verdict.vertexFile = files->vert.lexically_relative(folder).generic_string();
            verdict.fragmentFile = files->frag.lexically_relative(folder).generic_string();
        }
        if (!verdict.renderer.empty()) renderer_ = verdict.renderer;
        waiting_[index] = std::move(verdict);
        showProgress("");
        for (; waiting_.count(printed_) > 0; waiting_.erase(printed_++))
            put(entries_[printed_], waiting_[printed_]);
        if (printed_ < entries_.size())
            showProgress("checked " + std::to_string(printed_ + waiting_.size()) + " of " +
                         std::to_string(entries_.size()));
    }

    int finish() {
        if (!options_.csv && !renderer_.empty()) std::cout << "Judged on " << renderer_ << '\n';
        if (report_) report_->finish(renderer_);
        return status_;
    }

  private:
    // Spaces wipe the last one, as a Windows console may not know escape codes.
    void showProgress(const std::string &text) {
        if (errorsGoToTerminal())
            std::cerr << '\r' + std::string(progress_.size(), ' ') + '\r' + text;
        progress_ = text;
    }

    void put(const Entry &entry, const Verdict &verdict) {
        if (printed_ == 0 && options_.csv) std::cout << csvHeader();
        if (verdict.badInput()) std::cerr << onOneLine(verdict.reason) << '\n';
        std::cout << (options_.csv ? csvLine : summaryOf)(entry.path, verdict, scheme_)
                  << std::flush;
        if (report_) report_->add(entry.path, entry.files, verdict);
        if (!scheme_.isMetBy(verdict)) status_ = std::max(status_, verdict.badInput() ? 2 : 1);
    }

    const CheckOptions &options_;
    const std::vector<Entry> &entries_;
    Scheme scheme_;
    std::optional<Report> report_;
    std::map<size_t, Verdict> waiting_;
    std::string renderer_, progress_;
    size_t printed_ = 0;
    int status_ = 0;
};

} // namespace

int runCheck(const CheckOptions &options) {
    const std::vector<Entry> entries = entriesFor(options);
    Results results(options, entries);
    std::map<size_t, PairFiles> pairs;
    for (size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].files)
            pairs[i] = *entries[i].files;
        else
            results.take(i, {{}, entries[i].whyNone});
    }
    examineAll(pairs, options,
               [&](size_t index, Verdict verdict) { results.take(index, std::move(verdict)); });
    return results.finish();
}
