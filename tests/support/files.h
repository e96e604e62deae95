#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace fs = std::filesystem;

// A file of the project. The tests run from its root.
inline fs::path project(const std::string &name) {
    return fs::absolute(name);
}

std::string contentsOf(const fs::path &path);

// A scratch folder that removes itself.
class Folder {
  public:
    Folder();
    Folder(const Folder &) = delete;
    Folder &operator=(const Folder &) = delete;
    ~Folder();

    const fs::path &path() const { return path_; }
    std::string operator/(const std::string &name) const { return path_ / name; }
    std::string write(const std::string &name, const std::string &bytes) const;

  private:
    fs::path path_;
};

// Throws if there is nothing to replace, so that a mutant never silently equals its original.
std::string replaced(std::string text, const std::string &from, const std::string &to);

testing::AssertionResult has(const std::string &text, const std::string &part);
