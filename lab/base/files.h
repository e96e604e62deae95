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

// Both refuse a missing, empty or oversized file before they read anything.
std::ifstream openFile(const fs::path &path, int maxMebibytes);
std::string readFile(const fs::path &path, int maxMebibytes);
