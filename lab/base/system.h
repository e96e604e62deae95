#pragma once

#include "files.h"

#include <array>

// What the lab asks of the operating system, apart from workers and outputs.

// The running program's file, so that it finds its lessons from any folder.
fs::path programFile();

// It changes whenever the file is saved, also by an editor that renames a new file over it.
using FileStamp = std::array<long long, 4>;
FileStamp stampOf(const fs::path &path);

size_t coreCount();
bool errorsGoToTerminal();
void setEnvironment(const char *name, const char *value);
void failOversizedWrites(); // like any other write, where the system would end the program
