#include "commands.h"

#include "lab/base/outputs.h"
#include "lab/base/text.h"
#include "lab/gl/context.h"
#include "lab/inspect/diagnosis.h"
#include "lab/inspect/input_list.h"
#include "lab/inspect/probe.h"
#include "lab/lessons/resolve.h"
#include "lab/render/rehearsal.h"

#include <future>
#include <iostream>

namespace {

// Reads the user's files while the driver starts.
Assets start(const Settings &settings) {
    if (needsRehearsal(scenesOf(settings)[0].shaders)) prepareRehearsals();
    std::future<Assets> assets = std::async(std::launch::async, readAssets, settings);
    openOffscreenContext(Device::Usual);
    Assets read = assets.get();
    for (const std::string &note : read.notes) tell(note);
    return read;
}

void requireWorkingShaders(Renderer &renderer, const Settings &settings) {
    const Diagnosis found = diagnose(renderer.drawer, scenesOf(settings)[0], settings.texture);
    for (const std::string &fault : {found.error, found.mismatch})
        if (!fault.empty()) throw std::runtime_error(fault);
    for (const std::string &warning : found.warnings) tell(warning);
}

// With --frames, OUT-000.png and onwards.
std::vector<std::string> namesFor(const std::string &output, int frames) {
    // A slip such as `render --shader a.vert a.frag` must not cost anyone a file.
    if (lowerCase(fs::path(output).extension().string()) != ".png")
        throw FileError(output, "the output's name must end in .png");
    if (frames == 0) return {output};
    const size_t dot = output.rfind('.');
    std::vector<std::string> names(frames);
    for (int frame = 0; frame < frames; ++frame)
        names[frame] =
            output.substr(0, dot) + "-" + padded(frame, frames > 1000 ? 4 : 3) + output.substr(dot);
    return names;
}

} // namespace

void runRender(const Settings &settings, const std::string &output) {
    const std::vector<std::string> names = namesFor(output, settings.frames);
    Assets assets = start(settings);
    std::vector<fs::path> inputs = assets.filesRead;
    Renderer renderer(std::move(assets));
    for (const fs::path &path : renderer.drawer.shaders.of(scenesOf(settings)[0].shaders).files())
        inputs.push_back(path);
    Outputs outputs(inputs);
    for (const std::string &name : names) outputs.requireReplaceable(name);

    requireWorkingShaders(renderer, settings);
    for (size_t frame = 0; frame < names.size(); ++frame) {
        const float turned = 360.0F * float(frame) / float(names.size());
        Settings pose = settings;
        pose.angle += turned;
        pose.time += turned / degreesPerSecond;
        outputs.add(names[frame], opaquePng(renderer.capture(pose)));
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
    const Scene scene = scenesOf(settings)[0];
    std::cout << InputList(*renderer.drawer.shaders.of(scene.shaders).pair(), scene).text();
}
