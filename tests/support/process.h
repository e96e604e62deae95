#pragma once

#include "files.h"

#include <functional>
#include <optional>
#include <vector>

using Words = std::vector<std::string>;

Words operator+(Words first, const Words &second);
Words words(const std::string &text); // split at spaces

struct Outcome {
    int status; // 128 + N after signal N
    std::string out, err;
    long peakKilobytes;
};

// A child process with its output captured. Start the command with `env` to set variables.
class Process {
  public:
    explicit Process(const Words &command, const fs::path &workingFolder = {});
    Process(const Process &) = delete;
    Process &operator=(const Process &) = delete;
    ~Process();

    Outcome wait(double seconds = 300);
    bool running();
    int id() const { return id_; }
    std::string out() const { return contentsOf(logs_ / "out"); }
    std::string err() const { return contentsOf(logs_ / "err"); }
    double cpuSeconds() const;
    long residentKilobytes() const;
    std::vector<int> children() const;
    bool busy() const; // has a thread or a child that runs or waits for its turn

  private:
    Folder logs_;
    int id_ = 0;
    std::optional<int> status_;
    long peakKilobytes_ = 0;
};

inline Outcome run(const Words &command, const fs::path &workingFolder = {}) {
    return Process(command, workingFolder).wait();
}

void sleepFor(double seconds);
bool eventually(const std::function<bool()> &condition, double seconds = 60);
