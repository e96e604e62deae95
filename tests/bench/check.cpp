#include "measuring.h"

#include "lab/base/text.h"
#include "lab/check/trial_renderer.h"
#include "lab/gl/context.h"
#include "lab/glsl/pair_finder.h"
#include "tests/check/shaders.h"
#include "tests/lab/styled_pair.h"

#include <list>

namespace {

// Half of the pairs for each of two processes, which is how `check` uses two cores.
double secondsToCompile(const Words &environment, const Words &paths) {
    const double start = now();
    const auto middle = paths.begin() + long(paths.size() / 2);
    const Words command = environment + Words{tool("bench"), "compile"};
    Process first(command + Words(paths.begin(), middle)),
        second(command + Words(middle, paths.end()));
    for (Process *each : {&first, &second})
        if (const Outcome outcome = each->wait(600); outcome.status != 0)
            throw std::runtime_error(outcome.err);
    return now() - start;
}

} // namespace

void compileAndDraw(const Words &paths) {
    openOffscreenContext(Device::Software);
    TrialRenderer renderer;
    const Trial trial{Surface::Dome, Pose::None, true, {}};
    for (const std::string &path : paths) {
        const FedPair pair(readPair(PairFinder(PairFinder::ManyAuthors).find({path})));
        renderer.draw(pair.with(&pair.perPixel()), trial, sceneOf(trial));
    }
}

void benchCheck() {
    const Folder folder;
    int caches = 0;
    const auto noCache = [&] {
        return Words{"env", "-u", "DISPLAY",
                     "MESA_SHADER_CACHE_DIR=" + folder / ("cache" + std::to_string(++caches))};
    };
    const auto cold = [&](const Words &paths) {
        const double start = now();
        const Outcome outcome = Process(noCache() + lab("check --csv") + paths).wait(600);
        if (outcome.status > 1) throw std::runtime_error(outcome.err);
        return now() - start;
    };
    const auto besideCompiling = [&](const std::string &work, const Words &paths) {
        const double seconds = cold(paths);
        row(work, seconds, "s", secondsToCompile(noCache(), paths), "compile, draw");
    };
    row("check, one pair (whole equation, 8 lights), cold",
        medians(3, {[&] { return cold({"lab/lessons/fixed-function.frag"}); }})[0], "s");
    const Submission kinds[] = {
        {"", {}},
        {"", {{"i < 3", "i < 8"}}},
        {"", {{"i < 3", "i < 1"}, {" + specular)", ")"}}},
        {"", {perVertex}},
        {"",
         {{"dot(N, normalize(L + V))", "dot(reflect(-L, N), normalize(-P))"},
          {"max(NdotL, 0.0)", "NdotL"}}}};
    Words paths;
    for (int i = 0; i < 300; ++i) {
        Submission submission = kinds[i % 5];
        submission.name = padded(i, 3);
        // A different constant in each stage, so that no cache can serve one pair for another.
        submission.edits.emplace_back("vec4(sum,", "vec4(sum * 1.000" + padded(i + 1, 3) + ",");
        submission.edits.emplace_back("= gl_Color;",
                                      "= gl_Color; vPosition *= 1.000" + padded(i + 1, 3) + ";");
        paths.push_back(submission.writeIn(folder));
    }
    besideCompiling("check, 300 distinct pairs, cold", paths);

    std::mt19937 random(1);
    std::list<Folder> folders;
    paths.clear();
    for (int i = 0; i < 300; ++i) {
        StyledPair pair = StyledPair::random(random);
        const std::string nearlyOne = "1.000" + padded(i + 1, 3);
        pair.edits = {{"gl_Position =", "gl_Position = " + nearlyOne + " *"},
                      {"float gleam = lambert > 0.0",
                       "lambert *= " + nearlyOne +
                           "; float gleam = " + (i % 2 == 0 ? "true" : "lambert > 0.0")}};
        pair.writeIn(folders.emplace_back());
        paths.push_back(folders.back().path());
    }
    besideCompiling("check, 300 distinct pairs with their own inputs", paths);
}
