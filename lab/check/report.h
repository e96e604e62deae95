#pragma once

#include "lab/base/outputs.h"
#include "lab/glsl/pair_finder.h"
#include "scheme.h"

// A folder with a page for each submission, an index for the teacher, and marks.csv.
class Report {
  public:
    // Makes the folder. It refuses one in which it would replace anything but an earlier report.
    Report(fs::path folder, const std::vector<fs::path> &inputs, const Scheme &scheme);

    void add(const std::string &path, const std::optional<PairFiles> &files,
             const Verdict &verdict);
    void finish(const std::string &renderer); // until now, an earlier report is untouched

  private:
    void requireOurs(const std::string &name, const std::string &start) const;
    std::string commonestFaults() const;

    fs::path folder_;
    Outputs outputs_;
    const Scheme &scheme_;
    std::string table_, csv_;
    std::map<Row, int> failures_;
    int count_ = 0, met_ = 0;
};
