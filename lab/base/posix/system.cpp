// What Linux and macOS have in common.
#include "lab/base/system.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

std::vector<std::string> startProgram(int argc, char **argv) {
    std::signal(SIGXFSZ, SIG_IGN); // so that an oversized write fails like any other
    return {argv + 1, argv + argc};
}

std::vector<std::string> pathsMatching(const std::string &word) {
    return {word};
}

std::FILE *openNewFile(const fs::path &path) {
    return std::fopen(path.c_str(), "wbx");
}

void removeInSignalHandler(const fs::path &path) {
    unlink(path.c_str());
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void setEnvironment(const char *name, const char *value) {
    setenv(name, value, 1);
}
