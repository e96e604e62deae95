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

std::string column(const std::string &text, size_t width) {
    return text + std::string(width - text.size(), ' ');
}

} // namespace

std::string onOneLine(const std::string &text) {
    return joined(split(printable(text), '\n'), " ");
}

std::string explanationOf(const Verdict &verdict, size_t row) {
    const RowVerdict &result = verdict.rows.at(row);
    if (result.mark != Mark::Fail) return result.detail;
    return (result.detail.empty() ? "" : result.detail + ". ") + rowInfo.at(row).usualCause;
}

std::string tableOf(const std::string &path, const Verdict &verdict) {
    std::string text = onOneLine(path);
    if (!verdict.badInput())
        text += onOneLine("  (" + verdict.vertexFile + " and " + verdict.fragmentFile + ")");
    text += "\n";
    for (size_t row = 0; row < rowCount && !verdict.badInput(); ++row) {
        std::string line = "  " + column(rowInfo[row].name, 15) +
                           column(nameOf(verdict.rows[row].mark), 9) +
                           onOneLine(explanationOf(verdict, row));
        text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    }
    if (!verdict.reason.empty())
        for (const std::string &line : split(verdict.reason, '\n'))
            text += "  " + onOneLine(line) + "\n";
    return text;
}

std::string csvHeader() {
    std::string line = "path";
    for (const RowInfo &row : rowInfo) line += std::string(",") + row.name;
    return line + ",reason,vertex,fragment,renderer\n";
}

std::string csvLine(const std::string &path, const Verdict &verdict) {
    std::string line = csvField(path);
    for (const RowVerdict &row : verdict.rows) line += std::string(",") + nameOf(row.mark);
    for (const std::string &text :
         {verdict.reason, verdict.vertexFile, verdict.fragmentFile, verdict.renderer})
        line += "," + csvField(text);
    return line + "\n";
}
