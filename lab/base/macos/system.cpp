#include "lab/base/system.h"

#include <mach-o/dyld.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <ctime>

fs::path runningProgram() {
    std::array<char, PATH_MAX> name{};
    uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return name.data();
}

FileStamp stampOf(const fs::path &path) {
    struct stat status = {};
    stat(path.c_str(), &status);
    return {static_cast<long long>(status.st_ino), status.st_size, status.st_ctimespec.tv_sec,
            status.st_ctimespec.tv_nsec};
}

double secondsWorked() {
    return double(clock_gettime_nsec_np(CLOCK_UPTIME_RAW)) / 1e9; // it stops while the Mac sleeps
}

size_t coreCount() {
    return sysconf(_SC_NPROCESSORS_ONLN);
}
