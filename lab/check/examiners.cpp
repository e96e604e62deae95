#include "examiners.h"

#include "examine.h"
#include "lab/base/system.h"
#include "lab/base/worker.h"
#include "lab/gl/context.h"

#include <sstream>

namespace {

constexpr size_t mostWorkers = 16;

std::string requestFor(const PairFiles &files, const CheckOptions &options) {
    std::ostringstream out;
    out << options.timeLimit << ' ' << !options.report.empty()
        << PairChoice{files, {}, false, options.uniforms, options.binds};
    return out.str();
}

std::string answerTo(const std::string &request, TrialRenderer &renderer) {
    PairChoice choice;
    int timeLimit = 0;
    bool withPictures = false;
    std::istringstream(request) >> timeLimit >> withPictures >> choice;
    limitTime(timeLimit);
    Verdict verdict = examine(choice, renderer, withPictures);
    verdict.renderer = rendererName();
    return packed(verdict);
}

Verdict verdictIn(const Worker::Reply &reply, int timeLimit) {
    if (reply.kind == Worker::Reply::CannotStart) throw std::runtime_error(reply.text);
    if (reply.kind == Worker::Reply::Answered) return unpacked(reply.text);
    Verdict verdict;
    verdict.reason =
        reply.kind == Worker::Reply::Crashed
            ? "it crashed the driver"
            : "it did not finish within the time limit of " + std::to_string(timeLimit) + " s";
    return verdict;
}

} // namespace

void examineAll(const std::map<size_t, PairFiles> &pairs, const CheckOptions &options,
                const std::function<void(size_t, Verdict)> &take) {
    auto next = pairs.begin();
    const auto giveNext = [&](Worker &worker) {
        worker.job = next->first;
        worker.send(requestFor(next++->second, options));
    };
    std::list<Worker> workers;
    while (next != pairs.end() || !workers.empty()) {
        while (next != pairs.end() && workers.size() < std::min(coreCount(), mostWorkers))
            giveNext(workers.emplace_back("check"));
        const auto worker = Worker::firstToReply(workers);
        const size_t job = worker->job;
        const Worker::Reply reply = worker->receive();
        if (reply.kind == Worker::Reply::Answered && next != pairs.end())
            giveNext(*worker);
        else
            workers.erase(worker);
        take(job, verdictIn(reply, options.timeLimit));
    }
}

void serveExaminations() {
    serveRequests([] {
        openOffscreenContext(Device::Software);
        return [renderer = std::make_shared<TrialRenderer>()](const std::string &request) {
            return answerTo(request, *renderer);
        };
    });
}
