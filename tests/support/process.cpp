#include "process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <iterator>
#include <sstream>
#include <thread>

Words operator+(Words first, const Words &second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Words words(const std::string &text) {
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), {}};
}

Process::Process(const Words &command, const fs::path &workingFolder) {
    std::vector<char *> arguments;
    for (const std::string &word : command) arguments.push_back(const_cast<char *>(word.c_str()));
    arguments.push_back(nullptr);
    const std::string out = logs_ / "out", err = logs_ / "err";
    id_ = fork();
    if (id_ != 0) return;
    dup2(creat(out.c_str(), 0600), STDOUT_FILENO);
    dup2(creat(err.c_str(), 0600), STDERR_FILENO);
    if (workingFolder.empty() || chdir(workingFolder.c_str()) == 0)
        execvp(arguments[0], arguments.data());
    _exit(127);
}

Process::~Process() {
    if (!running()) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    int status = 0;
    rusage usage{};
    if (!status_ && wait4(id_, &status, WNOHANG, &usage) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        peakKilobytes_ = usage.ru_maxrss;
    }
    return !status_;
}

Outcome Process::wait(double seconds) {
    if (!eventually([&] { return !running(); }, seconds))
        throw std::runtime_error("the process did not end:\n" + err());
    return {*status_, out(), err(), peakKilobytes_};
}

double Process::cpuSeconds() const {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0)
        throw std::runtime_error("the process has gone:\n" + err());
    return double(used.tv_sec) + double(used.tv_nsec) * 1e-9;
}

long Process::residentKilobytes() const {
    const std::string status = contentsOf("/proc/" + std::to_string(id_) + "/status");
    return std::stol(status.substr(status.find("VmRSS:") + 6));
}

std::vector<int> Process::children() const {
    std::vector<int> ids;
    for (const auto &entry : fs::directory_iterator("/proc")) {
        std::string stat;
        std::getline(std::ifstream(entry.path() / "stat"), stat);
        const Words fields = words(stat.substr(stat.rfind(')') + 1));
        if (fields.size() > 1 && fields[1] == std::to_string(id_)) ids.push_back(std::stoi(stat));
    }
    return ids;
}

bool Process::busy() const {
    for (const auto &thread : fs::directory_iterator("/proc/" + std::to_string(id_) + "/task")) {
        const std::string stat = contentsOf(thread.path() / "stat");
        if (stat.find(") Z ") != std::string::npos)
            throw std::runtime_error("the process has ended:\n" + err() + stat);
        if (stat.find(") S ") == std::string::npos) return true;
    }
    for (const int child : children()) {
        std::string stat;
        std::getline(std::ifstream("/proc/" + std::to_string(child) + "/stat"), stat);
        if (stat.find(") S ") == std::string::npos && stat.find(") Z ") == std::string::npos)
            return true;
    }
    return false;
}

void sleepFor(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

bool eventually(const std::function<bool()> &condition, double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > end) return false;
        sleepFor(0.002);
    }
    return true;
}
