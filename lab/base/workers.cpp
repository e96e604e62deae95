#include "workers.h"

#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <list>
#include <optional>
#include <stdexcept>
#include <vector>

namespace {

constexpr double secondsToStart = 60;

void sendMessage(int socket, const std::string &message) {
    const uint64_t size = message.size();
    const std::string bytes =
        std::string(reinterpret_cast<const char *>(&size), sizeof size) + message;
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL); // a failure shows as an end of file
}

std::optional<std::string> receiveMessage(int socket) {
    uint64_t size = 0;
    if (recv(socket, &size, sizeof size, MSG_WAITALL) != sizeof size) return std::nullopt;
    std::string message(size, '\0');
    if (size > 0 && recv(socket, message.data(), size, MSG_WAITALL) != ssize_t(size))
        return std::nullopt;
    return message;
}

// The first message is empty if the child is ready, or else says why it is not.
[[noreturn]] void serve(int socket, const Jobs &jobs) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    try {
        const auto doJob = jobs.setUp();
        sendMessage(socket, "");
        try {
            while (const auto request = receiveMessage(socket))
                sendMessage(socket, doJob(std::stoul(*request)));
        } catch (const std::exception &) {
            // Such as running out of memory. The parent takes the silence for a crash.
        }
    } catch (const std::exception &error) {
        sendMessage(socket, error.what());
    }
    _exit(0);
}

struct Worker {
    pid_t process;
    int socket;
    std::optional<size_t> job; // none while it starts
    double deadline = secondsToStart;

    // Unlike the clock on the wall, this stands still while the process is stopped or waits its
    // turn.
    double cpuSeconds() const {
        clockid_t clock{};
        timespec used{};
        if (clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &used);
        return double(used.tv_sec) + double(used.tv_nsec) * 1e-9;
    }

    explicit Worker(const Jobs &jobs) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0 || (process = fork()) < 0)
            throw std::runtime_error("cannot start a worker process");
        close(ends[process == 0 ? 0 : 1]);
        if (process == 0) serve(ends[1], jobs);
        socket = ends[0];
    }
    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;
    ~Worker() {
        kill(process, SIGKILL);
        waitpid(process, nullptr, 0);
        close(socket);
    }
};

size_t coreCount() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return std::clamp(CPU_COUNT(&allowed), 1, 16);
}

} // namespace

void runJobs(const Jobs &jobs) {
    std::list<Worker> workers;
    size_t next = 0;
    // Returns whether the worker goes on.
    const auto attend = [&](Worker &worker, bool hasSpoken) {
        if (!hasSpoken && worker.cpuSeconds() < worker.deadline) return true;
        const std::optional<std::string> message =
            hasSpoken ? receiveMessage(worker.socket) : std::nullopt;
        if (!worker.job && message != "")
            throw std::runtime_error(message.value_or("OpenGL did not start"));
        if (worker.job && message) jobs.finished(*worker.job, *message);
        if (worker.job && !message)
            jobs.lost(*worker.job, hasSpoken ? "it crashed the driver"
                                             : "it did not finish within the time limit of " +
                                                   std::to_string(jobs.secondsEach) + " s");
        if (!message || next == jobs.count) return false;
        worker.job = next++;
        worker.deadline = worker.cpuSeconds() + jobs.secondsEach;
        sendMessage(worker.socket, std::to_string(*worker.job));
        return true;
    };

    while (next < jobs.count || !workers.empty()) {
        while (workers.size() < std::min(coreCount(), jobs.count - next))
            workers.emplace_back(jobs);
        std::vector<pollfd> watched;
        for (const Worker &worker : workers) watched.push_back({worker.socket, POLLIN, 0});
        poll(watched.data(), watched.size(), 100);
        auto worker = workers.begin();
        for (const pollfd &socket : watched)
            worker =
                attend(*worker, socket.revents != 0) ? std::next(worker) : workers.erase(worker);
    }
}
