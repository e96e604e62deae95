#include "private_display.h"

#include <X11/Xlib.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>

PrivateDisplay::PrivateDisplay() {
    // The connection stays open: a server may reset when its last client leaves.
    static const Display *const existing = XOpenDisplay(nullptr);
    if (existing != nullptr) return;

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot start Xvfb: too many open files");
    const pid_t parent = getpid();
    if (fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); // however we end, even by a crash
        if (getppid() != parent) _exit(0);
        setsid(); // Ctrl-C is for us, and the server then follows
        const int nowhere = open("/dev/null", O_RDWR);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
        // With -displayfd the server picks a free number itself, so that runs cannot collide.
        execlp("Xvfb", "Xvfb", "-displayfd", std::to_string(ends[1]).c_str(), "-screen", "0",
               "64x64x24", "-nolisten", "tcp", "-noreset", nullptr);
        _exit(127);
    }
    close(ends[1]);
    pipe_ = ends[0];
}

PrivateDisplay::~PrivateDisplay() {
    if (pipe_ >= 0) close(pipe_);
}

void PrivateDisplay::waitUntilReady() {
    if (pipe_ < 0) return;
    std::string name = ":";
    for (char c = 0; read(pipe_, &c, 1) == 1 && c != '\n';) name += c;
    if (name == ":")
        throw std::runtime_error(
            "there is no display, and Xvfb did not start. Install it: sudo apt-get install xvfb");
    setenv("DISPLAY", name.c_str(), 1);
}
