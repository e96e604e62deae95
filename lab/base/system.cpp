#include "system.h"

fs::path programFile() {
    std::error_code unknown; // without /proc the result is empty, and its folder the current one
    static const fs::path file = fs::canonical(runningProgram(), unknown);
    return file;
}
