#include "command_line.h"

#include "lab/glsl/pair_finder.h"
#include "lab/options/flag_table.h"
#include "lab/options/panes.h"

#include <CLI/CLI.hpp>

namespace {

const char *const examples = R"(The lesson supplies each default. In the window, ? lists the keys.
Exit status: 0 success, 1 a required check failed, 2 bad usage or bad input.

Examples:
  teapot-lab --lesson highlight --view side-by-side
  teapot-lab --shader my-folder --lesson highlight --model statue.obj
  teapot-lab render spot.png --lesson spotlight --view wipe --size 1920x1080
  teapot-lab render two.png --lesson highlight --pane "--material gold" --pane "--material jade"
  teapot-lab probe 250,200 --lesson phong
  teapot-lab inputs my-folder --bind uSun=to-light
  teapot-lab check submissions/* --require diffuse,specular --csv > marks.csv)";

bool isForCheck(const std::string &flag) {
    return flag == "bind" || flag == "uniform";
}

void addParameters(CLI::App &app, Choices &choices) {
    for (const Parameter &p : parameters()) {
        if (app.get_name() == "check" && !isForCheck(p.flag)) continue;
        if (p.valueName.empty()) {
            app.add_flag_function(
                "--" + p.flag,
                [&](int64_t count) { choices.emplace_back(p.flag, count > 0 ? "on" : "off"); },
                p.help);
            continue;
        }
        const auto record = [&](const CLI::results_t &values) {
            for (const std::string &value : values) choices.emplace_back(p.flag, value);
            return true;
        };
        app.add_option("--" + p.flag, record, p.help + "\n  takes " + p.valid)
            ->option_text(p.valueName)
            ->expected(1, p.mostValues)
            ->allow_extra_args(p.mostValues > 1)
            ->take_all();
    }
}

void addCheckOptions(CLI::App &check, CheckOptions &options) {
    check.add_option("PATH", options.paths, "A pair's folder, or one of its files")->required();
    check
        .add_option("--require", options.required,
                    "The rows that decide the exit status (default: all)")
        ->option_text("ROW,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    check.add_option("--weights", options.weights, "Require these rows, and score those that pass")
        ->option_text("ROW=N,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    check.add_option("--pair", options.pair, "Which pair, in a folder that has several")
        ->option_text("NAME");
    check.add_flag("--csv", options.csv, "Print one line for each PATH");
    check
        .add_option("--report", options.report,
                    "Write a page for each PATH, index.html and marks.csv there")
        ->option_text("DIR");
    check.add_option("--time-limit", options.timeLimit, "For each pair (default: 10)")
        ->option_text("SECONDS")
        ->check(CLI::Range(1, 3600));
}

} // namespace

Invocation readCommandLine(const std::vector<std::string> &words) {
    Invocation invocation;
    Choices choices;
    CLI::App app(
        "See, learn and check classic OpenGL lighting. With no command, it opens a window.",
        "teapot-lab");
    app.set_version_flag("--version", "teapot-lab " TEAPOT_VERSION);
    app.footer(examples);
    app.allow_windows_style_options(false); // or /home would be an option there
    app.require_subcommand(0, 1);
    CLI::App *render = app.add_subcommand("render", "Write the picture as a PNG, or a film");
    CLI::App *probe = app.add_subcommand("probe", "Explain one pixel");
    CLI::App *inputs =
        app.add_subcommand("inputs", "List a pair's attributes and uniforms, and their roles");
    CLI::App *check =
        app.add_subcommand("check", "Judge shader pairs against OpenGL's own lighting");
    render->add_option("OUT", invocation.target, "The .png, .mp4 or .gif file to write")
        ->required();
    probe->add_option("PIXEL", invocation.target, "X,Y, where 0,0 is top left")->required();
    std::vector<std::string> pair;
    inputs->add_option("PATH", pair, "Two files, one of the two, or their folder")
        ->required()
        ->expected(1, 2);
    for (CLI::App *command : {&app, render, probe, inputs, check}) addParameters(*command, choices);
    addCheckOptions(*check, invocation.check);

    try {
        // It takes the words last first.
        app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success &request) {
        app.exit(request);
        invocation.command = Invocation::Answered;
        return invocation;
    } catch (const CLI::ParseError &error) {
        throw std::runtime_error(std::string(error.what()) +
                                 "\nteapot-lab --help lists the commands and options.");
    }

    if (*render) invocation.command = Invocation::Render;
    if (*probe) invocation.command = Invocation::Probe;
    if (*inputs) invocation.command = Invocation::Inputs;
    if (*check) invocation.command = Invocation::Check;
    for (const std::string &path : pair) choices.emplace_back("shader", path);
    for (const auto &[flag, value] : choices)
        if (*check && !isForCheck(flag))
            throw std::runtime_error("check sets its own scenes, so it takes no --" + flag);
    // Wide enough for the panel to stand beside the model.
    if (invocation.command == Invocation::Window)
        choices.insert(choices.begin(), {"size", "960x560"});

    Settings &settings = invocation.settings = settingsFrom(choices);
    invocation.check.uniforms = settings.uniforms;
    invocation.check.binds = settings.binds;
    for (const char *flag : {"frames", "sweep"})
        if (settings.given.count(flag) > 0 && !*render)
            throw std::runtime_error(std::string("--") + flag + " is for render only");
    if (settings.view != View::Single && settings.view != viewOf(settings))
        throw std::runtime_error("--view " + parameter("view").get(settings) +
                                 " takes two panes, and there are " +
                                 std::to_string(settings.panes.size()));
    if (!settings.shader.empty()) {
        const PairFiles files = PairFinder(PairFinder::OneAuthor).find(settings.shader);
        settings.shader = {files.vert.string(), files.frag.string()};
    }
    return invocation;
}
