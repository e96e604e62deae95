#include "worker.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

namespace {

void sendMessage(int socket, const std::string &message) {
    const uint64_t size = message.size();
    sendAll(socket, std::string(reinterpret_cast<const char *>(&size), sizeof size) + message);
}

bool receiveBytes(int socket, char *bytes, size_t size) {
    for (ssize_t done = 0, step = 0; size_t(done) < size; done += step) {
        step = recv(socket, bytes + done, size - done, 0);
        if (step <= 0) return false;
    }
    return true;
}

std::optional<std::string> receiveMessage(int socket) {
    uint64_t size = 0;
    if (!receiveBytes(socket, reinterpret_cast<char *>(&size), sizeof size)) return std::nullopt;
    std::string message(size, '\0');
    if (!receiveBytes(socket, message.data(), size)) return std::nullopt;
    return message;
}

} // namespace

// The worker's standard input is a socket, which carries its replies too.
Worker::Worker(const std::string &role)
    : child_("/proc/self/exe", {"teapot-lab", "--worker", role}) {}

void Worker::send(const std::string &request) const {
    sendMessage(child_.socket(), request);
}

Worker::Reply Worker::receive() {
    if (const std::optional<std::string> message = receiveMessage(child_.socket()))
        return {Reply::Kind(message->at(0)), message->substr(1)};
    const int status = child_.wait();
    const bool timedOut = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
    return {timedOut ? Reply::TimedOut : Reply::Crashed, ""};
}

std::list<Worker>::iterator Worker::firstToReply(std::list<Worker> &workers) {
    std::vector<pollfd> watched;
    for (const Worker &worker : workers) watched.push_back({worker.child_.socket(), POLLIN, 0});
    poll(watched.data(), watched.size(), -1);
    auto worker = workers.begin();
    for (size_t i = 0; i + 1 < watched.size() && watched[i].revents == 0; ++i) ++worker;
    return worker;
}

void serveRequests(const std::function<Answer()> &setUp) {
    const rlimit noCoreFiles{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
    std::signal(SIGPROF, SIG_DFL);
    Answer answer;
    try {
        answer = setUp();
        while (const std::optional<std::string> request = receiveMessage(STDIN_FILENO)) {
            const std::string text = answer(*request);
            limitProcessorTime(0);
            sendMessage(STDIN_FILENO, char(Worker::Reply::Answered) + text);
        }
    } catch (const std::exception &error) {
        // Once started, such as when memory runs out, silence counts as a crash.
        if (!answer && receiveMessage(STDIN_FILENO))
            sendMessage(STDIN_FILENO, char(Worker::Reply::CannotStart) + std::string(error.what()));
    }
    _exit(0);
}

void limitProcessorTime(double seconds) {
    const auto microseconds = long(seconds * 1e6);
    const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}
