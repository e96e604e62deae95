// `make bench`: times the real programs, each beside its baseline, and prints one table.
// An argument picks one part: frames, cpu, start, trace, files or check.
#include "lab/base/text.h"
#include "lab/lessons/catalog.h"
#include "lab/mesh/shapes.h"
#include "lab/options/flag_table.h"
#include "tests/check/shaders.h"
#include "tests/lab/styled_pair.h"
#include "tests/support/app.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <list>

namespace {

const fs::path tools = fs::read_symlink("/proc/self/exe").parent_path();

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

Words port(const std::string &size = "500x500") {
    return {project("teapot"), "-geometry", size};
}
Words tutorial(const std::string &size = "500x500") {
    return {tools / "baseline", "-geometry", size};
}
Words lab(const std::string &arguments) {
    return Words{project("teapot-lab")} + words(arguments);
}
Words logged(const std::string &variables, const Words &command) {
    return Words{"env", "LD_PRELOAD=" + (tools / "frame_log.so").string()} + words(variables) +
           command;
}

std::vector<double> timesIn(const std::string &log) {
    std::vector<double> times;
    for (const std::string &word : words(log)) times.push_back(std::stod(word));
    return times;
}

void row(const std::string &work, double ours, const char *unit, double baseline = 0,
         const char *against = "") {
    std::printf("| %-52s | %8.2f %-5s |", work.c_str(), ours, unit);
    if (baseline > 0)
        std::printf(" %8.2f %-14s | %6.2fx |\n", baseline, against, baseline / ours);
    else
        std::printf(" %23s | %7s |\n", "", "");
    std::fflush(stdout);
}

// Runs the measurements in turn, several times over, and gives each one's median.
std::vector<double> medians(int rounds, const std::vector<std::function<double()>> &measurements) {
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

// Milliseconds for an uncapped frame, leaving out the first ten.
std::function<double()> frameTime(const Words &command, int frames,
                                  const std::string &variables = "") {
    return [=] {
        const std::vector<double> times =
            timesIn(run(logged("UNCAPPED=1 FRAMES=" + std::to_string(frames + 10) + " " + variables,
                               command))
                        .out);
        return 1000 * (times.at(frames + 9) - times.at(9)) / frames;
    };
}

std::function<double()> secondsToRun(const Words &command, long *peakKilobytes = nullptr) {
    return [=] {
        const double start = now();
        const Outcome outcome = run(command);
        if (outcome.status > 1) throw std::runtime_error(outcome.err);
        if (peakKilobytes != nullptr) *peakKilobytes = outcome.peakKilobytes;
        return now() - start;
    };
}

Words waysToShow(const Lesson &lesson) {
    if (!settingsFrom({{"lesson", lesson.name}}).panes.empty()) return {"--view side-by-side"};
    Words ways = {"--shading per-pixel", "--shading per-vertex", "--view side-by-side",
                  "--view wipe", "--view difference"};
    if (lesson.equation.whyNotFixed.empty()) ways.emplace_back("--shading fixed");
    return ways;
}

void benchFrames() {
    for (const std::string size : {"500x500", "1920x1080"}) {
        const auto same =
            medians(3, {frameTime(tutorial(size), 900), frameTime(port(size), 900, "KEY=h"),
                        frameTime(lab("--size " + size), 900, "KEY=h")});
        row("tutorial's frame, " + size + ": port", same[1], "ms", same[0], "tutorial");
        row("tutorial's frame, " + size + ": lab", same[2], "ms", same[0], "tutorial");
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

std::string writeTorus(const Folder &folder, int triangles, bool complete) {
    const Mesh mesh = shapeMesh("torus", int(std::sqrt(triangles)));
    std::ofstream file(folder / "torus.obj");
    for (const Vertex &v : mesh.vertices) {
        file << "v " << v.position.x << ' ' << v.position.y << ' ' << v.position.z << '\n';
        if (complete)
            file << "vn " << v.normal.x << ' ' << v.normal.y << ' ' << v.normal.z << "\nvt "
                 << v.uv.x << ' ' << v.uv.y << '\n';
    }
    for (size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::string index = std::to_string(mesh.indices[i] + 1);
        file << (i % 3 == 0 ? "f " : "") << (complete ? joined({index, index, index}, "/") : index)
             << (i % 3 == 2 ? '\n' : ' ');
    }
    return folder / "torus.obj";
}

double assimpsUsualSteps(const std::string &path) {
    const double start = now();
    Assimp::Importer importer;
    importer.ReadFile(path, aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                                aiProcess_GenSmoothNormals | aiProcess_ValidateDataStructure);
    return now() - start;
}

void benchFiles() {
    const Folder folder;
    const std::string render = "render " + folder / "a.png";
    row("render, 500x500", 1000 * medians(7, {secondsToRun(lab(render))})[0], "ms");
    row("render, 500x500, no display",
        1000 * medians(7, {secondsToRun(words("env -u DISPLAY") + lab(render))})[0], "ms");
    row("render, 3840x2160",
        1000 * medians(3, {secondsToRun(lab(render + " --size 3840x2160"))})[0], "ms");
    // The second run has every role given, so it tries nothing.
    const std::string modern = StyledPair().writeIn(folder);
    std::string bound;
    for (const std::string &line : split(run(lab("inputs " + folder.path().string())).out, '\n'))
        if (const Words fields = words(line);
            fields.size() > 4 && (fields[1] == "uniform" || fields[1] == "attribute"))
            bound += " --bind " + fields[0] + "=" + fields[3];
    const auto loads = medians(
        11, {secondsToRun(lab(render + modern)), secondsToRun(lab(render + modern + bound))});
    row("render, a GLSL 330 pair of one's own", 1000 * loads[0], "ms", 1000 * loads[1],
        "roles given");
    row("probe", 1000 * medians(7, {secondsToRun(lab("probe 250,250"))})[0], "ms");
    for (const bool complete : {false, true})
        for (const int triangles : {100'000, 1'000'000}) {
            const std::string path = writeTorus(folder, triangles, complete);
            const std::string work = std::to_string(triangles) + " triangles, " +
                                     (complete ? "with vn and vt" : "v only");
            long peak = 0;
            // Assimp gets a process of its own, as our own peak would count in our children's.
            const auto assimp = [&] {
                return std::stod(run({tools / "bench", "assimp", path}).out);
            };
            const auto times =
                medians(3, {secondsToRun(lab(render + " --model " + path), &peak), assimp});
            row("render OBJ, " + work, times[0], "s", times[1], "Assimp alone");
            row("peak memory, " + work, double(peak) / 1024, "MiB");
        }
}

void benchCheck() {
    const Folder folder;
    int caches = 0;
    const auto cold = [&](const Words &paths) {
        return secondsToRun(
            Words{"env", "-u", "DISPLAY",
                  "MESA_SHADER_CACHE_DIR=" + folder / ("cache" + std::to_string(++caches))} +
            lab("check --csv") + paths)();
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
    row("check, 300 distinct pairs, cold", cold(paths), "s");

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
    row("check, 300 distinct pairs with their own inputs", cold(paths), "s");
}

} // namespace

int main(int argc, char **argv) {
    const std::string only = argc > 1 ? argv[1] : "";
    if (only == "assimp") return std::printf("%f", assimpsUsualSteps(argv[2])) > 0 ? 0 : 1;
    std::printf("| %-52s | %-14s | %-23s | %-7s |\n|---|---|---|---|\n", "Work", "Ours", "Baseline",
                "Gain");
    const std::pair<std::string, void (*)()> parts[] = {
        {"frames", benchFrames}, {"cpu", benchCpu},     {"start", benchStart},
        {"trace", benchTrace},   {"files", benchFiles}, {"check", benchCheck}};
    for (const auto &[name, part] : parts)
        if (only.empty() || only == name) part();
}
