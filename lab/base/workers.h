#pragma once

#include <functional>
#include <string>

// Jobs run in child processes, one for each core, so that a crash or a hang costs only that job.
struct Jobs {
    size_t count;
    int secondsEach;
    // Runs once in each child, and returns what does a job there. If it throws, so does runJobs.
    std::function<std::function<std::string(size_t)>()> setUp;
    // One of these two runs in the parent for each job, in the order that they end.
    std::function<void(size_t, const std::string &result)> finished;
    std::function<void(size_t, const std::string &why)> lost;
};

void runJobs(const Jobs &jobs);
