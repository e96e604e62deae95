#include "window_state.h"

#include "lab/base/text.h"
#include "lab/inspect/diagnosis.h"
#include "lab/mesh/shapes.h"

#include <utility>

WindowState::WindowState(const Settings &start, Assets assets)
    : settings(start), renderer(std::move(assets)),
      ownModel(isModelFile(start.model) ? start.model : "") {}

void WindowState::drawPicture() {
    probe.reset();
    try {
        drawn = renderer.draw(settings);
        if (probed && showText) probe = probeAt(*probed, renderer, settings);
    } catch (const std::runtime_error &error) {
        // The probe and the overlays compile programs of their own. The picture does without them.
        tell(notice = error.what());
        probed.reset();
        settings.wireframe = settings.showNormals = false;
        drawn = renderer.draw(settings);
    }
}

void WindowState::startLesson(const std::string &name) {
    Settings fresh = settingsFrom({{"lesson", name}});
    if (name != settings.lesson) {
        fresh.view = settings.view;
        if (!settings.shader.empty()) fresh.uniforms = settings.uniforms;
    }
    fresh.shader = settings.shader;
    if (!settings.shader.empty()) fresh.binds = settings.binds;
    fresh.model = ownModel;
    fresh.texture = settings.texture;
    fresh.size = settings.size;
    fresh.paused = settings.paused;
    settings = fresh;
    probed.reset();
}

void WindowState::choose(const std::string &flag, const std::string &value) {
    if (flag == "lesson") return startLesson(value);
    parameter(flag).set(settings, value);
    notice += (notice.empty() ? "" : ",  ") + flag + ": " + value;
}

bool WindowState::reviewShaders() {
    const Scene &scene = drawn.scenes.at(0);
    // A warning such as "every pixel is black" can come and go with any setting but the clock's.
    Settings still = settings;
    still.angle = still.time = 0;
    ShaderStore &shaders = renderer.drawer.shaders;
    const std::string subject = std::to_string(shaders.of(scene.shaders).version()) +
                                commandFor(still) + shaders.errorIn(scene);
    if (std::exchange(reviewed_, subject) == subject) return false;

    const Diagnosis diagnosis = diagnose(renderer.drawer, scene, settings.texture);
    std::vector<std::string> found = diagnosis.warnings;
    for (const std::string &fault : {diagnosis.error, diagnosis.mismatch})
        if (!fault.empty()) found.push_back(fault);
    const std::string news = joined(found, "\n");
    if (news != problems) tell(news);
    return std::exchange(problems, news) != news;
}
