#include "scheme.h"

#include "lab/base/text.h"

#include <algorithm>
#include <stdexcept>

namespace {

Row rowNamed(const std::string &flag, const std::string &text) {
    std::string name = lowerCase(text);
    name.erase(std::remove(name.begin(), name.end(), ' '), name.end());
    std::vector<std::string> names;
    for (const Row row : allRows) {
        if (name == infoOf(row).name) return row;
        names.emplace_back(infoOf(row).name);
    }
    throw std::runtime_error(flag + " cannot be '" + text + "'. The rows are " +
                             joined(names, ", ") + ".");
}

} // namespace

Scheme::Scheme(const CheckOptions &options) {
    for (const std::string &name : options.required) required_.insert(rowNamed("--require", name));
    for (const std::string &text : options.weights) {
        const std::vector<std::string> sides = split(text, '=');
        const std::vector<float> weight = numbersIn(sides.back(), ',');
        if (sides.size() != 2 || weight.size() != 1 || weight[0] < 0)
            throw std::runtime_error("--weights cannot be '" + text +
                                     "'. It takes ROW=N,... with numbers such as 2 or 0.5.");
        const Row row = rowNamed("--weights", sides[0]);
        if (!weights_.emplace(row, weight[0]).second)
            throw std::runtime_error("--weights names " + sides[0] + " twice.");
        required_.insert(row);
    }
    if (required_.empty()) required_ = {allRows.begin(), allRows.end()};
}

bool Scheme::isRequired(Row row) const {
    return required_.count(row) > 0 || (row <= Row::Transform && row < *required_.rbegin());
}

bool Scheme::isMetBy(const Verdict &verdict) const {
    return std::all_of(required_.begin(), required_.end(),
                       [&](Row row) { return verdict[row].mark == Mark::Pass; });
}

std::string Scheme::requiredNames() const {
    std::vector<std::string> names;
    for (const Row row : required_) names.emplace_back(infoOf(row).name);
    return requiresAll() ? "all" : joined(names, " ");
}

std::string Scheme::scoreOf(const Verdict &verdict) const {
    double score = 0;
    for (const auto &[row, weight] : weights_)
        score += verdict[row].mark == Mark::Pass ? weight : 0;
    return weights_.empty() ? "" : exactly(numbersIn(rounded(score, 4), ',').at(0));
}

std::string Scheme::fullScore() const {
    Verdict perfect;
    for (RowVerdict &row : perfect.rows) row.mark = Mark::Pass;
    return scoreOf(perfect);
}
