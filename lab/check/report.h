#pragma once

#include "lab/files.h"
#include "verdict.h"

// A folder of pictures, and one page that shows them.
class Report {
  public:
    // Makes the folder. It refuses one whose index.html is not an earlier report.
    explicit Report(fs::path folder);

    void add(const std::string &path, const Verdict &verdict);
    void finish() const;

  private:
    fs::path folder_;
    std::string summary_, sections_;
    int count_ = 0;
};
