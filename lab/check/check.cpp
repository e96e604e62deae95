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

std::vector<Row> requiredRows(const std::vector<std::string> &wanted) {
    std::vector<std::string> names;
    names.reserve(rowCount);
    for (const RowInfo &row : rowInfo) names.emplace_back(row.name);
    std::vector<Row> rows;
    for (const std::string &name : wanted.empty() ? names : wanted) {
        const auto found = std::find(names.begin(), names.end(), lowerCase(name));
        if (found == names.end())
            throw std::runtime_error("--require cannot be '" + name + "'. The rows are " +
                                     joined(names, ", ") + ".");
        rows.push_back(Row(found - names.begin()));
    }
    return rows;
}

// A PATH, and the pair that it leads to.
struct Entry {
    std::string path;
    std::optional<PairFiles> files;
    std::string whyNone;
};

std::vector<Entry> entriesFor(const std::vector<std::string> &paths) {
    PairFinder finder(PairFinder::ManyAuthors);
    std::vector<Entry> entries;
    for (const std::string &path : paths) {
        try {
            entries.push_back({path, finder.find({path}), ""});
        } catch (const FileError &error) {
            entries.push_back({path, std::nullopt, error.what()});
        }
    }
    return entries;
}

// Takes verdicts as they come, and puts them out in the order of the paths.
class Results {
  public:
    Results(const CheckOptions &options, const std::vector<Entry> &entries)
        : options_(options), entries_(entries), required_(requiredRows(options.required)) {
        std::vector<fs::path> inputs;
        for (const Entry &entry : entries)
            if (entry.files) inputs.insert(inputs.end(), {entry.files->vert, entry.files->frag});
        if (!options.report.empty()) report_.emplace(options.report, inputs);
    }

    void take(size_t index, Verdict verdict) {
        if (const std::optional<PairFiles> &files = entries_[index].files) {
            verdict.vertexFile = files->vert.filename().string();
            verdict.fragmentFile = files->frag.filename().string();
        }
        if (!verdict.renderer.empty()) renderer_ = verdict.renderer;
        waiting_[index] = std::move(verdict);
        showProgress("");
        for (; waiting_.count(printed_) > 0; waiting_.erase(printed_++))
            put(options_.paths[printed_], waiting_[printed_]);
        if (printed_ < options_.paths.size())
            showProgress("checked " + std::to_string(printed_ + waiting_.size()) + " of " +
                         std::to_string(options_.paths.size()));
    }

    int finish() {
        if (!options_.csv && !renderer_.empty()) std::cout << "Judged on " << renderer_ << '\n';
        if (report_) report_->finish(renderer_);
        return status_;
    }

  private:
    static void showProgress(const std::string &text) {
        if (errorsGoToTerminal()) std::cerr << "\r\x1B[K" << text;
    }

    void put(const std::string &path, const Verdict &verdict) {
        if (printed_ == 0 && options_.csv) std::cout << csvHeader();
        if (verdict.badInput()) std::cerr << onOneLine(verdict.reason) << '\n';
        std::cout << (options_.csv ? csvLine(path, verdict) : tableOf(path, verdict)) << std::flush;
        if (report_) report_->add(path, verdict);
        const bool passed = std::all_of(required_.begin(), required_.end(),
                                        [&](Row row) { return verdict[row].mark == Mark::Pass; });
        status_ = std::max(status_, verdict.badInput() ? 2 : passed ? 0 : 1);
    }

    const CheckOptions &options_;
    const std::vector<Entry> &entries_;
    std::vector<Row> required_;
    std::optional<Report> report_;
    std::map<size_t, Verdict> waiting_;
    std::string renderer_;
    size_t printed_ = 0;
    int status_ = 0;
};

} // namespace

int runCheck(const CheckOptions &options) {
    const std::vector<Entry> entries = entriesFor(options.paths);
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
