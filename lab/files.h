#pragma once

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace fs = std::filesystem;

// A fault in a user's file, worded as "path: cause".
struct FileError : std::runtime_error {
    FileError(const fs::path &path, const std::string &cause)
        : std::runtime_error(path.string() + ": " + cause) {}
};

// Where the running program's file is, so that it finds its lessons from any folder.
fs::path programFolder();

// Both refuse a missing, empty or oversized file before they read anything.
std::ifstream openFile(const fs::path &path, int maxMebibytes);
std::string readFile(const fs::path &path, int maxMebibytes);

// All or nothing: a failure leaves no partial file, and an existing one whole.
void writeFile(const fs::path &path, std::string_view bytes);

// Writes STEM-001.EXTENSION, or the next free number. It never overwrites a file.
fs::path writeNewFile(const std::string &stem, const std::string &extension,
                      std::string_view bytes);
