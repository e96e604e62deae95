#include "student_page.h"

#include "html.h"
#include "lab/base/text.h"
#include "print.h"

#include <regex>

namespace {

std::string faultsIn(const Verdict &verdict, const Scheme &scheme) {
    std::string html;
    for (const bool required : {true, false})
        for (const Row row : allRows) {
            if (verdict[row].mark != Mark::Fail || scheme.isRequired(row) != required) continue;
            html +=
                element("h3", infoOf(row).name + std::string(required ? "" : " (not required)")) +
                element("p", escaped(explanationOf(verdict, row)));
            for (size_t i = 0; i < pictureNames.size() && !verdict[row].pngs[i].empty(); ++i)
                html += inlinePng(verdict[row].pngs[i], pictureNames[i]);
        }
    if (!verdict.reason.empty()) html += element("pre", escaped(verdict.reason));
    if (html.find("<img") != std::string::npos)
        html += element(
            "p",
            "Expected is OpenGL's fixed-function lighting. Pixels that a row does not judge are "
            "black. The difference runs from black (none) to yellow (64/255 or more).",
            "skipped");
    return html.empty() ? "" : element("h2", "Faults") + html;
}

std::string rowsOf(const Verdict &verdict, const Scheme &scheme) {
    std::string html;
    for (const Row row : allRows) {
        std::string note = verdict[row].mark == Mark::Fail ? "" : verdict[row].detail;
        if (verdict[row].mark == Mark::Absent) note = "not attempted";
        const std::string name =
            infoOf(row).name + std::string(scheme.isRequired(row) ? "" : " (not required)");
        html += element("tr", element("td", name, scheme.isRequired(row) ? "" : "optional") +
                                  markCell(verdict, row, scheme) + element("td", escaped(note))) +
                "\n";
    }
    return element("h2", "All rows") + element("table", html);
}

std::string listingOf(const std::string &name, const fs::path &file) {
    static const std::regex otherLineEnds("\r\n?");
    std::string html;
    try {
        for (const std::string &line :
             split(std::regex_replace(readFile(file, 1), otherLineEnds, "\n"), '\n'))
            html += element("span", escaped(line)) + "\n";
    } catch (const FileError &) {
        return ""; // the verdict says why
    }
    return element("h2", escaped(name)) + element("pre", html);
}

} // namespace

std::string markCell(const Verdict &verdict, Row row, const Scheme &scheme) {
    const std::string mark = nameOf(verdict[row].mark);
    return element("td", mark, mark + (scheme.isRequired(row) ? "" : " optional"));
}

std::string studentPage(const std::string &path, const PairFiles &files, const Verdict &verdict,
                        const Scheme &scheme) {
    std::string body =
        element("p", "Required rows: " + element("strong", outcomeOf(verdict, scheme)) + ".") +
        faultsIn(verdict, scheme) + rowsOf(verdict, scheme);
    if (!verdict.reading.empty())
        body += element("p", "Inputs: " + escaped(joined(verdict.reading, ", ")));
    return pageOf(path, body + listingOf(verdict.vertexFile, files.vert) +
                            listingOf(verdict.fragmentFile, files.frag));
}
