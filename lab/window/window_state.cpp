#include "window_state.h"

#include "lab/base/text.h"
#include "lab/inspect/diagnosis.h"
#include "lab/lessons/resolve.h"
#include "lab/mesh/shapes.h"

#include <utility>

WindowState::WindowState(const Settings &start, Assets assets)
    : settings(start), renderer(std::move(assets)),
      ownModel(isModelFile(start.model) ? start.model : "") {}

void WindowState::drawPicture() {
    try {
        drawn = renderer.draw(settings);
        if (probed && showText)
            updateProbe();
        else
            probe.reset();
    } catch (const std::runtime_error &error) {
        // The probe and the overlays compile programs of their own. The picture does without them.
        tell(notice = error.what());
        probed.reset();
        probe.reset();
        settings.wireframe = settings.showNormals = false;
        drawn = renderer.draw(settings);
    }
}

std::string WindowState::describe(const Settings &some) {
    const Scene scene = scenesOf(some)[0];
    ShaderStore &shaders = renderer.drawer.shaders;
    return std::to_string(shaders.of(scene.shaders).version()) + commandFor(some) +
           shaders.errorIn(scene);
}

// A frame that only scrolls the trace need not run it again.
void WindowState::updateProbe() {
    const std::string subject = describe(settings);
    if (probed && (!probe || probe->pixel != *probed || subject != probedIn_))
        probe = probeAt(*probed, renderer, settings);
    probedIn_ = subject;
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
    const std::string subject = describe(still);
    if (std::exchange(reviewed_, subject) == subject) return false;

    const Diagnosis diagnosis = diagnose(renderer.drawer, scene, settings.texture);
    std::vector<std::string> found = diagnosis.warnings;
    for (const std::string &fault : {diagnosis.error, diagnosis.mismatch})
        if (!fault.empty()) found.push_back(fault);
    const std::string news = joined(found, "\n");
    if (news != problems) tell(news);
    return std::exchange(problems, news) != news;
}
