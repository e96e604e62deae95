#include "measuring.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

fs::path tool(const std::string &name) {
    return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

void row(const std::string &work, double ours, const char *unit, double baseline,
         const char *against) {
    std::printf("| %-52s | %8.2f %-5s |", work.c_str(), ours, unit);
    if (baseline > 0)
        std::printf(" %8.2f %-14s | %6.2fx |\n", baseline, against, baseline / ours);
    else
        std::printf(" %23s | %7s |\n", "", "");
    std::fflush(stdout);
}

std::vector<double> medians(int rounds, const std::vector<Measure> &measurements) {
    std::vector<std::vector<double>> samples(measurements.size());
    for (int round = 0; round < rounds; ++round)
        for (size_t i = 0; i < measurements.size(); ++i) samples[i].push_back(measurements[i]());
    std::vector<double> result;
    for (std::vector<double> &each : samples) {
        std::sort(each.begin(), each.end());
        result.push_back(each[each.size() / 2]);
    }
    return result;
}

Measure secondsToRun(const Words &command, long *peakKilobytes) {
    return [=] {
        const double start = now();
        const Outcome outcome = run(command);
        if (outcome.status > 1) throw std::runtime_error(outcome.err);
        if (peakKilobytes != nullptr) *peakKilobytes = outcome.peakKilobytes;
        return now() - start;
    };
}
