#include "print.h"

#include "lab/base/text.h"

namespace {

std::string csvField(const std::string &text) {
    std::string field = onOneLine(text);
    // A spreadsheet would run these as a formula.
    if (const size_t first = field.find_first_not_of(' ');
        first != std::string::npos && field.find_first_of("=+-@") == first)
        field.insert(0, "'");
    if (field.find_first_of(",;\"") == std::string::npos) return field;
    return '"' + joined(split(field, '"'), "\"\"") + '"';
}

std::string lineOf(const std::string &heading, const std::string &text) {
    constexpr size_t width = 9;
    return text.empty()
               ? ""
               : "  " + heading + std::string(width - heading.size(), ' ') + onOneLine(text) + "\n";
}

std::string rowsWith(Mark mark, const Verdict &verdict) {
    std::vector<std::string> names;
    for (const Row row : allRows)
        if (const RowVerdict &result = verdict[row]; result.mark == mark)
            names.push_back(infoOf(row).name +
                            (result.detail.empty() ? "" : " (" + result.detail + ")"));
    return joined(names, ", ");
}

} // namespace

std::string onOneLine(const std::string &text) {
    return joined(split(printable(text), '\n'), " ");
}

std::string explanationOf(const Verdict &verdict, Row row) {
    const RowVerdict &result = verdict[row];
    if (result.mark != Mark::Fail) return result.detail;
    return (result.detail.empty() ? "" : result.detail + ". ") +
           (result.advice.empty() && row != Row::Compiles ? "The rule: " : "") +
           (result.advice.empty() ? infoOf(row).rule : result.advice);
}

std::string outcomeOf(const Verdict &verdict, const Scheme &scheme) {
    const std::string score = scheme.scoreOf(verdict);
    return (scheme.isMetBy(verdict) ? "met" : "not met") +
           (score.empty() ? "" : "; score " + score + " of " + scheme.fullScore());
}

std::string summaryOf(const std::string &path, const Verdict &verdict, const Scheme &scheme) {
    std::string text = onOneLine(path);
    if (!verdict.badInput())
        text += onOneLine("  (" + verdict.vertexFile + " and " + verdict.fragmentFile + ")");
    text += "\n";
    for (const Row row : allRows)
        if (verdict[row].mark == Mark::Fail)
            text += lineOf("fail",
                           infoOf(row).name +
                               std::string(scheme.isRequired(row) ? ": " : " (not required): ") +
                               explanationOf(verdict, row));
    if (!verdict.reason.empty())
        for (const std::string &line : split(verdict.reason, '\n'))
            text += "  " + onOneLine(line) + "\n";
    if (verdict.badInput()) return text;
    for (const Mark mark : {Mark::Pass, Mark::Absent, Mark::Skipped})
        text += lineOf(nameOf(mark), rowsWith(mark, verdict));
    text += lineOf("inputs", joined(verdict.reading, " "));
    if (!scheme.requiresAll() || !scheme.fullScore().empty())
        text += lineOf("required", scheme.requiredNames() + ": " + outcomeOf(verdict, scheme));
    return text;
}

std::string csvHeader() {
    std::string line = "path";
    for (const RowInfo &row : rowInfo) line += std::string(",") + row.name;
    return line + ",reason,vertex,fragment,renderer,required,met,score\n";
}

std::string csvLine(const std::string &path, const Verdict &verdict, const Scheme &scheme) {
    std::string line = csvField(path);
    for (const RowVerdict &row : verdict.rows) line += std::string(",") + nameOf(row.mark);
    for (const std::string &text :
         {verdict.reason, verdict.vertexFile, verdict.fragmentFile, verdict.renderer,
          scheme.requiredNames(), std::string(scheme.isMetBy(verdict) ? "yes" : "no"),
          scheme.scoreOf(verdict)})
        line += "," + csvField(text);
    return line + "\n";
}
