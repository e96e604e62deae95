#include "styled_verdicts.h"

#include <list>

std::pair<std::vector<Marks>, Words> checked(const std::vector<StyledPair> &pairs) {
    std::list<Folder> folders;
    Words paths;
    for (const StyledPair &pair : pairs) {
        pair.writeIn(folders.emplace_back());
        paths.push_back(folders.back().path());
    }
    const std::string text = Process(checkCommand() + paths).wait(1200).out;
    Words parts;
    for (const std::string &path : paths) {
        const size_t start = text.find(path);
        parts.push_back(text.substr(start, text.find("  inputs", start) - start));
    }
    return {marksAt(paths), parts};
}

void expectVerdicts(const StyledPair &style, const std::vector<Case> &cases) {
    std::vector<StyledPair> pairs(cases.size(), style);
    for (size_t i = 0; i < cases.size(); ++i) pairs[i].edits = cases[i].edits;
    const auto [marks, texts] = checked(pairs);
    for (size_t i = 0; i < cases.size(); ++i) {
        EXPECT_EQ(rowsMarked(marks[i], "fail"), cases[i].fails) << texts[i];
        for (const std::string &words : cases[i].says) EXPECT_TRUE(has(texts[i], words));
    }
}
