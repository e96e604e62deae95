#include "report.h"

#include "lab/base/text.h"
#include "print.h"

namespace {

const char *const pageStart = "<!doctype html>\n<meta name=\"generator\" content=\"teapot-lab\">\n";

const char *const head = R"(<meta charset="utf-8">
<title>Lighting check</title>
<style>
body { font: 15px system-ui, sans-serif; margin: 2em }
table { border-collapse: collapse }
td, th { border-bottom: 1px solid #ddd; padding: 4px 8px; text-align: left }
.summary th + th { writing-mode: vertical-rl; font-weight: normal }
.summary td + td { padding: 4px; font-size: 12px }
.why { max-width: 30em } pre { white-space: pre-wrap }
.pass { background: #d8f3dc } .fail { background: #ffd6d6; font-weight: bold } .skipped { color: #777 }
img { display: block; width: 96px; height: 96px } .failed img { width: 192px; height: 192px }
</style>
<h1>Lighting check</h1>
<p>Expected is OpenGL's fixed-function lighting. Pixels that a row does not judge are black.
The difference runs from black (none) through purple and orange to yellow (64/255 or more).</p>
)";

std::string escaped(const std::string &text) {
    std::string html;
    for (const char c : text)
        html += std::string_view("&<>\"'").find(c) == std::string_view::npos
                    ? std::string(1, c)
                    : "&#" + std::to_string(int(c)) + ";";
    return html;
}

std::string markCell(Mark mark) {
    return std::string("<td class=\"") + nameOf(mark) + "\">" + nameOf(mark) + "</td>";
}

} // namespace

Report::Report(fs::path folder, const std::vector<fs::path> &inputs)
    : folder_(std::move(folder)), outputs_(inputs) {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) throw FileError(folder_, "cannot make the --report folder: " + error.message());
    const fs::path page = folder_ / "index.html";
    if (exists(page) && !startsWith(readFile(page, 512), pageStart))
        throw FileError(page,
                        "this is not a report, and would be lost; choose another --report folder");
    Outputs{inputs}.add(page,
                        ""); // a folder that cannot be written shows now, not after the last pair
}

void Report::add(const std::string &path, const Verdict &verdict) {
    const std::string number = padded(++count_, 3);
    summary_ += "<tr><td><a href=\"#" + number + "\">" + escaped(path) + "</a></td>";
    for (const RowVerdict &row : verdict.rows) summary_ += markCell(row.mark);
    summary_ += "</tr>\n";

    sections_ += "<h2 id=\"" + number + "\">" + escaped(path) + "</h2>\n";
    if (!verdict.vertexFile.empty())
        sections_ +=
            "<p>" + escaped(verdict.vertexFile + " and " + verdict.fragmentFile) + "</p>\n";
    if (!verdict.reason.empty()) sections_ += "<pre>" + escaped(verdict.reason) + "</pre>\n";
    if (verdict[Row::Compiles].mark != Mark::Pass) return;
    sections_ += "<table>\n<tr><th>row</th><th></th><th></th><th>expected</th><th>actual</"
                 "th><th>difference</th></tr>\n";
    for (size_t row = 0; row < rowCount; ++row) {
        const RowVerdict &result = verdict.rows[row];
        sections_ += std::string(result.mark == Mark::Fail ? "<tr class=\"failed\">" : "<tr>") +
                     "<td>" + rowInfo[row].name + "</td>" + markCell(result.mark) +
                     "<td class=\"why\">" + escaped(explanationOf(verdict, row)) + "</td>";
        for (size_t i = 0; i < pictureNames.size() && !result.pngs[i].empty(); ++i) {
            const std::string name =
                number + "-" + rowInfo[row].name + "-" + pictureNames[i] + ".png";
            outputs_.add(folder_ / name, result.pngs[i]);
            sections_ += "<td><img loading=\"lazy\" alt=\"" + std::string(pictureNames[i]) +
                         "\" src=\"" + name + "\"></td>";
        }
        sections_ += "</tr>\n";
    }
    sections_ += "</table>\n";
}

void Report::finish(const std::string &renderer) {
    std::string page = std::string(pageStart) + head + "<p>Judged on " + escaped(renderer) +
                       "</p>\n<table class=\"summary\">\n<tr><th>path</th>";
    for (const RowInfo &row : rowInfo) page += std::string("<th>") + row.name + "</th>";
    outputs_.add(folder_ / "index.html", page + "</tr>\n" + summary_ + "</table>\n" + sections_);
    outputs_.publish();
}
