#include "commands.h"

#include "film.h"
#include "lab/base/text.h"
#include "lab/gl/context.h"
#include "lab/inspect/diagnosis.h"
#include "lab/inspect/input_list.h"
#include "lab/inspect/probe.h"
#include "lab/options/frames.h"
#include "lab/render/rehearsal.h"

#include <future>
#include <iostream>

namespace {

// Reads the user's files while the driver starts.
Assets start(const Settings &settings) {
    for (const Pane &pane : panesOf(settings))
        if (needsRehearsal(pane.scene.shaders)) prepareRehearsals();
    std::future<Assets> assets = std::async(std::launch::async, readAssets, settings);
    openOffscreenContext(Device::Usual);
    Assets read = assets.get();
    for (const std::string &note : read.notes) tell(note);
    return read;
}

void requireWorkingShaders(Renderer &renderer, const Settings &settings) {
    const Diagnosis found = diagnose(renderer.drawer, panesOf(settings));
    for (const std::string &fault : {found.error, found.mismatch})
        if (!fault.empty()) throw std::runtime_error(fault);
    for (const std::string &warning : found.warnings) tell(warning);
}

// With --frames, OUT-000.png and onwards.
std::vector<std::string> namesFor(const std::string &output, int frames) {
    if (isFilm(output)) return {output};
    // A slip such as `render --shader a.vert a.frag` must not cost anyone a file.
    if (lowerCase(fs::path(output).extension().string()) != ".png")
        throw FileError(output, "the output's name must end in .png, .mp4 or .gif");
    if (frames == 0) return {output};
    const size_t dot = output.rfind('.');
    std::vector<std::string> names(frames);
    for (int frame = 0; frame < frames; ++frame)
        names[frame] =
            output.substr(0, dot) + "-" + padded(frame, frames > 1000 ? 4 : 3) + output.substr(dot);
    return names;
}

// Each is compressed while the next is drawn.
void writePngs(const std::vector<std::string> &names, const std::function<Image(size_t)> &pictureOf,
               Outputs &outputs) {
    std::future<std::string> png;
    for (size_t frame = 0; frame < names.size(); ++frame) {
        Image picture = pictureOf(frame);
        if (frame > 0) outputs.add(names[frame - 1], png.get());
        png = std::async(std::launch::async, opaquePng, std::move(picture));
    }
    outputs.add(names.back(), png.get());
}

} // namespace

void runRender(Settings settings, const std::string &output) {
    if (isFilm(output) && settings.frames == 0) settings.frames = 100; // four seconds
    if (!settings.sweeps.empty() && settings.frames == 0)
        throw std::runtime_error("--sweep needs --frames, or an output that is a film");
    const int frames = std::max(settings.frames, 1);
    for (int frame = 0; frame < frames; ++frame)
        frameOf(settings, frame); // so that a bad sweep shows at once
    const std::vector<std::string> names = namesFor(output, settings.frames);
    Assets assets = start(settings);
    std::vector<fs::path> inputs = assets.filesRead;
    Renderer renderer(std::move(assets));
    for (const Pane &pane : panesOf(settings))
        for (const fs::path &path : renderer.drawer.shaders.of(pane.scene.shaders).files())
            inputs.push_back(path);
    Outputs outputs(inputs);
    for (const std::string &name : names) outputs.requireReplaceable(name);

    requireWorkingShaders(renderer, settings);
    const auto pictureOf = [&](size_t frame) {
        return renderer.capture(frameOf(settings, int(frame)));
    };
    if (isFilm(output)) {
        Film film(output, settings.size, outputs);
        for (int frame = 0; frame < frames; ++frame) film.add(pictureOf(frame));
        film.finish();
    } else {
        writePngs(names, pictureOf, outputs);
    }
    outputs.publish();
}

void runProbe(const Settings &settings, const std::string &pixel) {
    const std::vector<float> at = numbersIn(pixel, ',');
    const auto within = [](float value, int size) {
        return value >= 0 && value < float(size) && value == std::floor(value);
    };
    if (at.size() != 2 || !within(at[0], settings.size.x) || !within(at[1], settings.size.y))
        throw std::runtime_error("probe cannot take '" + pixel + "'. It takes X,Y from 0,0 to " +
                                 std::to_string(settings.size.x - 1) + "," +
                                 std::to_string(settings.size.y - 1) + ".");
    Renderer renderer(start(settings));
    requireWorkingShaders(renderer, settings);
    std::cout << textOf(probeAt({at[0], at[1]}, renderer, settings));
}

void runInputs(const Settings &settings) {
    Renderer renderer(start(settings));
    requireWorkingShaders(renderer, settings);
    const Scene scene = panesOf(settings)[0].scene;
    std::cout << InputList(*renderer.drawer.shaders.of(scene.shaders).pair(), scene).text();
}
