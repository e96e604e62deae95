#include "report.h"

#include "html.h"
#include "lab/base/text.h"
#include "print.h"
#include "student_page.h"

namespace {

const std::string csvStart = "\uFEFFpath,compiles,"; // without that mark, Excel garbles accents

} // namespace

Report::Report(fs::path folder, const std::vector<fs::path> &inputs, const Scheme &scheme)
    : folder_(std::move(folder)), outputs_(inputs), scheme_(scheme), csv_("\uFEFF" + csvHeader()) {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) throw FileError(folder_, "cannot make the --report folder: " + error.message());
    requireOurs("index.html", pageStart);
    requireOurs("marks.csv", csvStart);
    // A folder that cannot be written shows now, and not after the last pair.
    Outputs{inputs}.add(folder_ / "index.html", "");
}

void Report::requireOurs(const std::string &name, const std::string &start) const {
    std::ifstream file(folder_ / name, std::ios::binary);
    std::string bytes(start.size(), '\0');
    file.read(bytes.data(), std::streamsize(bytes.size()));
    if (file.gcount() > 0 && bytes != start)
        throw FileError(
            folder_ / name,
            "this is not part of a report, and would be lost; choose another --report folder");
}

void Report::add(const std::string &path, const std::optional<PairFiles> &files,
                 const Verdict &verdict) {
    const std::string page = padded(++count_, 3) + ".html";
    csv_ += csvLine(path, verdict, scheme_);
    met_ += scheme_.isMetBy(verdict) ? 1 : 0;
    std::string name = escaped(path), cells;
    if (files) {
        requireOurs(page, pageStart);
        outputs_.add(folder_ / page, studentPage(path, *files, verdict, scheme_));
        name = "<a href=\"" + page + "\">" + name + "</a>";
    }
    for (const Row row : allRows) {
        cells += markCell(verdict, row, scheme_);
        if (verdict[row].mark == Mark::Fail) ++failures_[row];
    }
    // Where nothing was judged, the reason says more than 18 skipped rows.
    if (verdict[Row::Compiles].mark == Mark::Skipped)
        cells =
            "<td colspan=\"" + std::to_string(rowCount) + "\">" + escaped(verdict.reason) + "</td>";
    table_ +=
        element("tr", element("td", name) + element("td", outcomeOf(verdict, scheme_)) + cells) +
        "\n";
}

std::string Report::commonestFaults() const {
    std::multimap<int, Row, std::greater<>> byCount;
    for (const auto &[row, count] : failures_) byCount.emplace(count, row);
    std::string items;
    for (const auto &[count, row] : byCount)
        items += element("li",
                         element("strong", infoOf(row).name) + ", " + std::to_string(count) +
                             " of " + std::to_string(count_) + ". " + escaped(infoOf(row).rule),
                         scheme_.isRequired(row) ? "" : "optional") +
                 "\n";
    return items.empty() ? "" : element("h2", "Commonest faults") + element("ol", items);
}

void Report::finish(const std::string &renderer) {
    std::string headings = element("th", "submission") + element("th", "required");
    for (const Row row : allRows)
        headings += element("th", element("span", infoOf(row).name),
                            scheme_.isRequired(row) ? "row" : "row optional");
    const std::string summary =
        std::to_string(met_) + " of " + std::to_string(count_) + " passed the required rows (" +
        scheme_.requiredNames() +
        "). The marks are also in <a href=\"marks.csv\">marks.csv</a>. Judged on " +
        escaped(renderer) + ".";
    outputs_.add(folder_ / "marks.csv", csv_);
    outputs_.add(
        folder_ / "index.html",
        pageOf("Lighting check",
               element("p", summary) + commonestFaults() + element("h2", "Marks") +
                   element("div", element("table", element("tr", headings) + table_), "wide")));
    outputs_.publish();
}
