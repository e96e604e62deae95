#include "child.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <utility>

Child::Child(const std::string &program, std::vector<std::string> words) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::runtime_error("cannot make a socket for " + words[0]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    std::vector<char *> arguments(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    std::signal(SIGCHLD, SIG_DFL); // if it were ignored, we could not learn how the child ended
    const int error =
        posix_spawnp(&process_, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    socket_ = ends[0];
    if (error == 0) return;
    close(socket_);
    throw std::runtime_error("cannot start " + words[0] + ": " + std::strerror(error));
}

Child::~Child() {
    if (process_ != 0 && kill(process_, SIGKILL) == 0) waitpid(process_, nullptr, 0);
    close(socket_);
}

int Child::wait() {
    shutdown(socket_, SHUT_WR);
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    return status;
}

void sendAll(int socket, std::string_view bytes) {
    // Ctrl-Z may cut a transfer short.
    for (ssize_t done = 0, step = 0; size_t(done) < bytes.size() && step >= 0; done += step)
        step = send(socket, bytes.data() + done, bytes.size() - done, MSG_NOSIGNAL);
}
