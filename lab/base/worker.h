#pragma once

#include "child.h"

#include <functional>
#include <future>
#include <list>
#include <string>

// This program, started again as `teapot-lab --worker ROLE`, so that a crash or a hang costs only
// one request.
class Worker {
  public:
    struct Reply {
        enum Kind { Answered, CannotStart, Crashed, TimedOut } kind;
        std::string text; // the answer, or why it cannot start
    };

    explicit Worker(const std::string &role);
    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;
    ~Worker();

    void send(const std::string &request);
    Reply receive(); // waits for it. After any kind but Answered, the worker has ended

    // Waits until one of them has a reply.
    static std::list<Worker>::iterator firstToReply(std::list<Worker> &workers);

    size_t job = 0; // for the caller's use

  private:
    Reply awaitReply();

    Child child_;
    bool hasReply_ = false;
    std::future<Reply> reply_; // a thread waits for it, as Windows cannot poll several pipes
};

// The rest is for the worker itself.

using Answer = std::function<std::string(const std::string &request)>;
[[noreturn]] void serveRequests(const std::function<Answer()> &setUp);

// Ends this worker as TimedOut, unless it answers or calls this again first. The clock is
// secondsWorked.
void limitTime(double seconds);
