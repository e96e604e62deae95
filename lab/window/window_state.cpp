#include "window_state.h"

#include "lab/base/text.h"
#include "lab/inspect/diagnosis.h"
#include "lab/mesh/shapes.h"

#include <utility>

WindowState::WindowState(const Settings &start, Assets assets)
    : settings(start), renderer(std::move(assets)),
      ownModel(isModelFile(start.model) ? start.model : "") {}

void WindowState::startLesson(const std::string &name) {
    Settings fresh = settingsFrom({{"lesson", name}});
    if (name != settings.lesson) {
        fresh.view = settings.view;
        if (!settings.shader.empty()) fresh.uniforms = settings.uniforms;
    }
    fresh.shader = settings.shader;
    fresh.model = ownModel;
    fresh.texture = settings.texture;
    fresh.size = settings.size;
    fresh.paused = settings.paused;
    settings = fresh;
    shaderMode = Shading::PerPixel;
    probed.reset();
    panelScroll = 0;
}

void WindowState::choose(const std::string &flag, const std::string &value) {
    if (flag == "lesson") return startLesson(value);
    parameter(flag).set(settings, value);
    if (settings.shading != Shading::Fixed) shaderMode = settings.shading;
    notice += (notice.empty() ? "" : ",  ") + flag + ": " + value;
}

bool WindowState::reviewShaders() {
    const LivePair &live = renderer.scene.shaders(settings);
    // A warning such as "every pixel is black" can come and go with any setting but the clock's.
    Settings still = settings;
    still.angle = still.time = 0;
    const std::string error = renderer.scene.shaderError(settings);
    const std::string subject = std::to_string(live.version()) + commandFor(still) + error;
    if (std::exchange(reviewed_, subject) == subject) return false;

    std::vector<std::string> found;
    if (!error.empty()) {
        found = {error};
    } else {
        found = warningsAbout(*live.pair(), renderer.scene, settings);
        if (std::string mismatch = uniformMismatch(*live.pair(), settings); !mismatch.empty())
            found.push_back(mismatch);
    }
    const std::string news = joined(found, "\n");
    if (news != problems) tell(news);
    return std::exchange(problems, news) != news;
}
