#pragma once

#include <string>
#include <vector>

// A Windows program gets its words as one line, and splits that itself. Backslashes are plain text
// there, unless a quote follows them.
inline std::string windowsCommandLine(const std::vector<std::string> &words) {
    std::string line;
    for (const std::string &word : words) {
        line += line.empty() ? "\"" : " \"";
        size_t backslashes = 0;
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\');
        line += '"';
    }
    return line;
}
