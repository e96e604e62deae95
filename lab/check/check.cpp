#include "check.h"

#include "examine.h"
#include "lab/draw/context.h"
#include "lab/draw/private_display.h"
#include "lab/text.h"
#include "print.h"
#include "report.h"
#include "workers.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <memory>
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

// Takes verdicts as they come, and puts them out in the order of the paths.
class Results {
  public:
    explicit Results(const CheckOptions &options)
        : options_(options), required_(requiredRows(options.required)) {
        if (!options.report.empty()) report_.emplace(options.report);
    }

    void take(size_t index, Verdict verdict) {
        waiting_[index] = std::move(verdict);
        showProgress("");
        for (; waiting_.count(printed_) > 0; waiting_.erase(printed_++))
            put(options_.paths[printed_], waiting_[printed_]);
        if (printed_ < options_.paths.size())
            showProgress("checked " + std::to_string(printed_ + waiting_.size()) + " of " +
                         std::to_string(options_.paths.size()));
    }

    int finish() const {
        if (report_) report_->finish();
        return status_;
    }

  private:
    static void showProgress(const std::string &text) {
        if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1B[K" << text;
    }

    void put(const std::string &path, const Verdict &verdict) {
        if (printed_ == 0 && options_.csv) std::cout << csvHeader();
        if (verdict.badInput) std::cerr << onOneLine(verdict.reason) << '\n';
        std::cout << (options_.csv ? csvLine(path, verdict) : tableOf(path, verdict)) << std::flush;
        if (report_) report_->add(path, verdict);
        const bool passed = std::all_of(required_.begin(), required_.end(),
                                        [&](Row row) { return verdict[row].mark == Mark::Pass; });
        status_ = std::max(status_, verdict.badInput ? 2 : passed ? 0 : 1);
    }

    const CheckOptions &options_;
    std::vector<Row> required_;
    std::optional<Report> report_;
    std::map<size_t, Verdict> waiting_;
    size_t printed_ = 0;
    int status_ = 0;
};

} // namespace

int runCheck(const CheckOptions &options) {
    Results results(options);
    requireDisplay();
    setenv("LP_NUM_THREADS", "0", 0); // the cores have a worker each, so Mesa needs no threads

    Jobs jobs{options.paths.size(), options.timeLimit, {}, {}, {}};
    jobs.setUp = [&] {
        openHiddenWindow();
        return [&, studio = std::make_shared<Studio>()](size_t index) {
            return packed(examine(options.paths[index], *studio, !options.report.empty()));
        };
    };
    jobs.finished = [&](size_t index, const std::string &bytes) {
        results.take(index, unpacked(bytes));
    };
    jobs.lost = [&](size_t index, const std::string &why) {
        results.take(index, {{}, why, false});
    };
    runJobs(jobs);
    return results.finish();
}
