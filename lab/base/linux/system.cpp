#include "lab/base/system.h"

#include <sched.h>
#include <sys/stat.h>

#include <ctime>

fs::path runningProgram() {
    return "/proc/self/exe"; // it holds even after a new build has replaced the file
}

FileStamp stampOf(const fs::path &path) {
    struct stat status = {};
    stat(path.c_str(), &status);
    return {static_cast<long long>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
            status.st_ctim.tv_nsec};
}

double secondsWorked() {
    return double(std::clock()) / CLOCKS_PER_SEC;
}

size_t coreCount() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return std::max(CPU_COUNT(&allowed), 1);
}
