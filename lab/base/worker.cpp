#include "worker.h"

#include "system.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <thread>

namespace {

// These guard and announce each hasReply_ in the parent, and the deadline in a worker.
std::mutex mutex;
std::condition_variable changed;
std::optional<double> deadline;

void sendMessage(const Channel &channel, const std::string &message) {
    const uint64_t size = message.size();
    channel.send(std::string(reinterpret_cast<const char *>(&size), sizeof size) + message);
}

void sendReply(const Channel &parent, const Worker::Reply &reply) {
    sendMessage(parent, char(reply.kind) + reply.text);
}

bool receiveBytes(const Channel &channel, char *bytes, size_t size) {
    for (size_t done = 0, step = 0; done < size; done += step) {
        step = channel.receiveSome(bytes + done, size - done);
        if (step == 0) return false;
    }
    return true;
}

std::optional<std::string> receiveMessage(const Channel &channel) {
    uint64_t size = 0;
    if (!receiveBytes(channel, reinterpret_cast<char *>(&size), sizeof size)) return std::nullopt;
    std::string message(size, '\0');
    if (!receiveBytes(channel, message.data(), size)) return std::nullopt;
    return message;
}

void setDeadline(std::optional<double> time) {
    const std::lock_guard lock(mutex);
    deadline = time;
    changed.notify_all();
}

// It keeps the lock to the end, so that a late answer cannot follow its own reply.
void enforceDeadlines(const Channel &parent) {
    std::unique_lock lock(mutex);
    while (!deadline || secondsWorked() < *deadline) {
        if (deadline)
            changed.wait_for(lock, std::chrono::duration<double>(*deadline - secondsWorked()));
        else
            changed.wait(lock);
    }
    sendReply(parent, {Worker::Reply::TimedOut, ""});
    endAtOnce();
}

} // namespace

Worker::Worker(const std::string &role)
    : child_(runningProgram().string(), {"teapot-lab", "--worker", role}) {}

Worker::~Worker() {
    child_.kill(); // which ends the wait for its reply
}

void Worker::send(const std::string &request) {
    sendMessage(child_.channel(), request);
    hasReply_ = false;
    reply_ = std::async(std::launch::async, &Worker::awaitReply, this);
}

Worker::Reply Worker::awaitReply() {
    const std::optional<std::string> message = receiveMessage(child_.channel());
    const std::lock_guard lock(mutex);
    hasReply_ = true;
    changed.notify_all();
    if (!message) return {Reply::Crashed, ""};
    return {Reply::Kind(message->at(0)), message->substr(1)};
}

Worker::Reply Worker::receive() {
    return reply_.get();
}

std::list<Worker>::iterator Worker::firstToReply(std::list<Worker> &workers) {
    const auto first = [&] {
        return std::find_if(workers.begin(), workers.end(),
                            [](const Worker &worker) { return worker.hasReply_; });
    };
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return first() != workers.end(); });
    return first();
}

void serveRequests(const std::function<Answer()> &setUp) {
    crashQuietly();
    const Channel parent = channelToParent();
    Answer answer;
    try {
        std::thread(enforceDeadlines, parent).detach();
        answer = setUp();
        while (const std::optional<std::string> request = receiveMessage(parent)) {
            const std::string text = answer(*request);
            setDeadline(std::nullopt);
            sendReply(parent, {Worker::Reply::Answered, text});
        }
    } catch (const std::exception &error) {
        // Once started, such as when memory runs out, silence counts as a crash.
        if (!answer && receiveMessage(parent))
            sendReply(parent, {Worker::Reply::CannotStart, error.what()});
    }
    endAtOnce();
}

void limitTime(double seconds) {
    setDeadline(secondsWorked() + seconds);
}
