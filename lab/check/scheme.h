#pragma once

#include "options.h"
#include "verdict.h"

#include <set>

// Which rows an assignment requires, and what each is worth.
class Scheme {
  public:
    explicit Scheme(const CheckOptions &options); // throws on a bad --require or --weights

    bool isRequired(Row row) const; // by name, or because a required row cannot pass without it
    bool requiresAll() const { return required_.size() == rowCount; }
    bool isMetBy(const Verdict &verdict) const;
    std::string requiredNames() const;
    // Both are empty without weights.
    std::string scoreOf(const Verdict &verdict) const;
    std::string fullScore() const;

  private:
    std::set<Row> required_;
    std::map<Row, double> weights_;
};
