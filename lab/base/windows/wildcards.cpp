// Neither cmd nor PowerShell expands * and ? for a program.
#include "lab/base/system.h"

#include <windows.h>

#include <set>

namespace {

using Paths = std::set<fs::path>; // sorted, as a shell would have them

bool hasWildcard(const fs::path &path) {
    return path.native().find_first_of(L"*?") != std::wstring::npos;
}

// As in a shell, names that begin with a dot are left out.
void addMatches(const fs::path &folder, const fs::path &pattern, Paths &matches) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW((folder / pattern).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return;
    do {
        if (found.cFileName[0] != L'.') matches.insert(folder / found.cFileName);
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

} // namespace

std::vector<std::string> pathsMatching(const std::string &word) {
    const fs::path pattern = word;
    if (!hasWildcard(pattern)) return {word};
    Paths paths = {pattern.root_path()};
    for (const fs::path &part : pattern.relative_path()) {
        Paths deeper;
        for (const fs::path &folder : paths) {
            if (hasWildcard(part))
                addMatches(folder, part, deeper);
            else
                deeper.insert(folder / part);
        }
        paths = deeper;
    }
    std::vector<std::string> words;
    for (const fs::path &path : paths)
        if (std::error_code absent; fs::exists(path, absent)) words.push_back(path.string());
    if (words.empty()) return {word};
    return words;
}
