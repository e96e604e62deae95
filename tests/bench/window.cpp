#include "measuring.h"

#include "lab/base/text.h"
#include "lab/lessons/catalog.h"
#include "lab/options/flag_table.h"
#include "tests/support/app.h"

#include <algorithm>

namespace {

Words port(const std::string &size = "500x500") {
    return {project("teapot"), "-geometry", size};
}
Words tutorial(const std::string &size = "500x500") {
    return {tool("baseline"), "-geometry", size};
}
Words logged(const std::string &variables, const Words &command) {
    return Words{"env", "LD_PRELOAD=" + tool("frame_log.so").string()} + words(variables) + command;
}

std::vector<double> timesIn(const std::string &log) {
    std::vector<double> times;
    for (const std::string &word : words(log)) times.push_back(std::stod(word));
    return times;
}

// Milliseconds for an uncapped frame, leaving out the first ten.
Measure frameTime(const Words &command, int frames, const std::string &variables = "") {
    return [=] {
        const std::vector<double> times =
            timesIn(run(logged("UNCAPPED=1 FRAMES=" + std::to_string(frames + 10) + " " + variables,
                               command))
                        .out);
        return 1000 * (times.at(frames + 9) - times.at(9)) / frames;
    };
}

Words waysToShow(const Lesson &lesson) {
    if (!settingsFrom({{"lesson", lesson.name}}).panes.empty()) return {"--view side-by-side"};
    Words ways = {"--shading per-pixel", "--shading per-vertex", "--view side-by-side",
                  "--view wipe", "--view difference"};
    if (lesson.equation.whyNotFixed.empty()) ways.emplace_back("--shading fixed");
    return ways;
}

} // namespace

void benchFrames() {
    for (const std::string size : {"500x500", "1920x1080"}) {
        const auto same =
            medians(3, {frameTime(tutorial(size), 900), frameTime(port(size), 900, "KEY=h"),
                        frameTime(lab("--size " + size), 900, "KEY=h")});
        row("tutorial's frame, " + size + ": port", same[1], "ms", same[0], "tutorial");
        row("tutorial's frame, " + size + ": lab", same[2], "ms", same[0], "tutorial");
        for (const std::string lesson : {"tutorial", "spotlight"}) {
            const std::string scene = "--size " + size + " --lesson " + lesson;
            const auto views = medians(3, {frameTime(lab(scene + " --view difference"), 150),
                                           frameTime(lab(scene + " --view single"), 150)});
            row("difference view, " + size + ": " + lesson, views[0], "ms", views[1],
                "single view");
        }
        for (const Lesson &lesson : lessons())
            for (const std::string &how : waysToShow(lesson))
                row("frame, " + size + ": " + lesson.name + ", " + words(how)[1],
                    frameTime(
                        lab("--angle 30 --size " + size + " --lesson " + lesson.name + " " + how),
                        60)(),
                    "ms", same[0], "tutorial");
    }
    const Folder folder;
    folder.write("a.vert", contentsOf(project("lab/lessons/fixed-function.vert")));
    folder.write("a.frag", replaced(contentsOf(project("lab/lessons/fixed-function.frag")),
                                    "#ifndef LIGHT_COUNT", "#if 1"));
    const std::string scene = "--size 500x500 --lesson highlight --model teapot --angle 30";
    const auto lights =
        medians(3, {frameTime(lab(scene), 200, "KEY=h"),
                    frameTime(lab(scene + " --shader " + folder.path().string()), 200, "KEY=h")});
    row("whole equation on the teapot, one light", lights[0], "ms", lights[1], "loop over 8");
}

void benchCpu() {
    double framesPerSecond = 0;
    const auto percent = [&](const Words &command, const std::string &variables = "") {
        const Process process(logged(variables, command));
        sleepFor(1);
        const double start = now(), before = process.cpuSeconds();
        const size_t frames = words(process.out()).size();
        sleepFor(5);
        framesPerSecond = double(words(process.out()).size() - frames) / (now() - start);
        return 100 * (process.cpuSeconds() - before) / (now() - start);
    };
    const double baseline = percent(tutorial());
    for (const auto &[name, command] :
         {std::pair<std::string, Words>{"port", port()}, {"lab's default window", lab("")}}) {
        row("CPU, spinning: " + name, percent(command), "%", baseline, "tutorial");
        row("frames a second: " + name, framesPerSecond, "");
        row("CPU, paused: " + name, percent(Words{"KEY= "} + command), "%");
    }
}

void benchStart() {
    const auto firstFrame = [](const Words &command) {
        return [=] {
            const double start = now();
            return 1000 *
                   (timesIn(run(logged("", words("timeout 0.5") + command)).out).at(0) - start);
        };
    };
    const auto first =
        medians(11, {firstFrame(tutorial()), firstFrame(port()), firstFrame(lab(""))});
    row("first frame: port", first[1], "ms", first[0], "tutorial");
    row("first frame: lab", first[2], "ms", first[0], "tutorial");

    for (const std::string name : {"shader", "lab/lessons/fixed-function"}) {
        const Folder folder;
        const std::string frag = contentsOf(project(name + ".frag"));
        folder.write("a.vert", contentsOf(project(name + ".vert")));
        folder.write("a.frag", frag);
        const Process window(
            logged("MESA_SHADER_CACHE_DISABLE=true",
                   lab("--paused --lesson highlight --shader " + folder.path().string())));
        int edit = 0;
        const auto saveToPicture = [&] {
            sleepFor(0.507);
            const size_t frames = words(window.out()).size();
            const double start = now();
            folder.write("a.frag", replaced(frag, "gl_FragColor = ",
                                            "gl_FragColor = 0.9" + std::to_string(++edit) + " * "));
            eventually([&] { return words(window.out()).size() > frames; });
            return 1000 * (timesIn(window.out()).at(frames) - start);
        };
        row("save to picture: " + fs::path(name).filename().string() + ".frag",
            medians(7, {saveToPicture})[0], "ms");
    }
}

// From each click to the frame that shows its trace.
void benchTrace() {
    const Folder folder;
    for (const std::string ending : {".vert", ".frag"})
        folder.write("a" + ending, contentsOf(project("lab/lessons/fixed-function" + ending)));
    std::vector<double> firsts, laters;
    for (int round = 0; round < 5; ++round) {
        const App window(
            logged("MESA_SHADER_CACHE_DISABLE=true",
                   lab("--paused --lesson spotlight --shader " + folder.path().string())));
        for (int click = 0; click < 4; ++click) {
            window.act("mousemove " + std::to_string(500 + 15 * click) + " 290 mousedown 1");
            const size_t before = window.out().size();
            const double start = now();
            window.send("mouseup 1");
            window.settled();
            const std::string out = window.out().substr(before);
            // The frame's time is the first line after the probe's own.
            const size_t end = out.find('\n', out.rfind("gl_Position"));
            (click == 0 ? firsts : laters)
                .push_back(1000 * (timesIn(out.substr(end)).at(0) - start));
        }
    }
    for (auto *times : {&firsts, &laters}) std::sort(times->begin(), times->end());
    row("trace of the whole equation: first click, cold", firsts[firsts.size() / 2], "ms");
    row("trace of the whole equation: later clicks", laters[laters.size() / 2], "ms");
}
