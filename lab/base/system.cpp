#include "system.h"

#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

fs::path programFile() {
    std::error_code unknown; // without /proc the result is empty, and its folder the current one
    return fs::read_symlink("/proc/self/exe", unknown);
}

FileStamp stampOf(const fs::path &path) {
    struct stat status = {};
    stat(path.c_str(), &status);
    return {static_cast<long long>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
            status.st_ctim.tv_nsec};
}

size_t coreCount() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return std::max(CPU_COUNT(&allowed), 1);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void setEnvironment(const char *name, const char *value) {
    setenv(name, value, 1);
}

void failOversizedWrites() {
    std::signal(SIGXFSZ, SIG_IGN);
}
