#pragma once

#include "files.h"

#include <array>
#include <cstdio>
#include <vector>

// What the lab asks of the operating system, apart from child processes. Each system answers in its
// own subfolder. All text is UTF-8.

// Comes first in main. Returns the words that follow the program's name.
std::vector<std::string> startProgram(int argc, char **argv);

// What a word with * or ? stands for, where the shell leaves that to us. Otherwise the word itself.
std::vector<std::string> pathsMatching(const std::string &word);

fs::path runningProgram(); // a name that starts this same program again
fs::path programFile();    // its real place, so that it finds its lessons from any folder

// It changes whenever the file is saved, also by an editor that renames a new file over it.
using FileStamp = std::array<long long, 4>;
FileStamp stampOf(const fs::path &path);

std::FILE *openNewFile(const fs::path &path); // null, with errno set, if there is one already
void removeInSignalHandler(const fs::path &path);
std::vector<int> endingSignals(); // those by which a user or a shell ends a program

// The clock for time limits. Where shaders run in software it is processor time, which stands still
// while a process is stopped or waits its turn. A graphics card's work shows only on the wall.
double secondsWorked();

size_t coreCount();
bool errorsGoToTerminal();
void setEnvironment(const char *name, const char *value);
