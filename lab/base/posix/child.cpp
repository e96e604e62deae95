// The child's standard input is a socket, which carries its replies too.
#include "lab/base/child.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <utility>

extern char **environ; // NOLINT(readability-redundant-declaration): no header has it on macOS

void Channel::send(std::string_view bytes) const {
    // Ctrl-Z may cut a transfer short.
    for (ssize_t done = 0, step = 0; size_t(done) < bytes.size() && step >= 0; done += step)
        step = ::send(int(outgoing), bytes.data() + done, bytes.size() - done, MSG_NOSIGNAL);
}

size_t Channel::receiveSome(char *bytes, size_t most) const {
    const ssize_t count = recv(int(incoming), bytes, most, 0);
    return count > 0 ? count : 0;
}

Child::Child(const std::string &program, std::vector<std::string> words) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        throw std::runtime_error("cannot make a socket for " + words[0]);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    std::vector<char *> arguments(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    std::signal(SIGCHLD, SIG_DFL); // if it were ignored, we could not learn how the child ended
    pid_t process = 0;
    const int error =
        posix_spawnp(&process, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        throw std::runtime_error("cannot start " + words[0] + ": " + std::strerror(error));
    }
    process_ = process;
    channel_ = {ends[0], ends[0]};
}

Child::~Child() {
    kill();
    if (process_ != 0) finish();
    close(int(channel_.incoming));
}

bool Child::finish() {
    shutdown(int(channel_.outgoing), SHUT_WR);
    int status = 0;
    waitpid(pid_t(std::exchange(process_, 0)), &status, 0);
    return status == 0;
}

void Child::kill() const {
    if (process_ != 0) ::kill(pid_t(process_), SIGKILL);
}

Channel channelToParent() {
    return {STDIN_FILENO, STDIN_FILENO};
}

void crashQuietly() {
    const rlimit noCoreFiles{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
}

void endAtOnce() {
    _exit(0);
}
