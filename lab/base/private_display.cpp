#include "private_display.h"

#include <X11/Xlib.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace {

struct Server {
    pid_t process;

    ~Server() {
        // Xvfb can go to sleep just after a signal, without acting on it, so keep asking.
        while (process > 0 && kill(process, SIGTERM) == 0 &&
               waitpid(process, nullptr, WNOHANG) == 0)
            usleep(5000);
    }
};

} // namespace

void requireDisplay() {
    // The connection stays open: a server may reset when its last client leaves.
    static const Display *const existing = XOpenDisplay(nullptr);
    if (existing != nullptr) return;

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot start Xvfb: too many open files");
    const pid_t parent = getpid();
    const std::string numberPipe = std::to_string(ends[1]);
    // Made before GLUT starts, so that at exit GLUT lets go of the server first.
    static const Server server{fork()};
    if (server.process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); // in case we crash
        if (getppid() != parent) _exit(0);
        setsid(); // Ctrl-C is for us, and the server then follows
        const int nowhere = open("/dev/null", O_RDWR);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
        // With -displayfd the server picks a free number itself, so that runs cannot collide.
        execlp("Xvfb", "Xvfb", "-displayfd", numberPipe.c_str(), "-screen", "0", "64x64x24",
               "-nolisten", "tcp", "-noreset", nullptr);
        _exit(127);
    }
    close(ends[1]);
    std::string name = ":";
    for (char c = 0; read(ends[0], &c, 1) == 1 && c != '\n';) name += c;
    close(ends[0]);
    if (name == ":")
        throw std::runtime_error(
            "there is no display, and Xvfb did not start. Install it: sudo apt-get install xvfb");
    setenv("DISPLAY", name.c_str(), 1);
}
