#pragma once

#include "lab/base/outputs.h"
#include "verdict.h"

// A folder of pictures, and one page that shows them.
class Report {
  public:
    // Makes the folder. It refuses one whose index.html is not an earlier report.
    Report(fs::path folder, const std::vector<fs::path> &inputs);

    void add(const std::string &path, const Verdict &verdict);
    void finish(const std::string &renderer); // until now, an earlier report is untouched

  private:
    fs::path folder_;
    Outputs outputs_;
    std::string summary_, sections_;
    int count_ = 0;
};
