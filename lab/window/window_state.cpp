#include "window_state.h"

#include "lab/base/text.h"
#include "lab/gl/context.h"
#include "lab/inspect/diagnosis.h"
#include "lab/mesh/shapes.h"

#include <algorithm>
#include <utility>

WindowState::WindowState(const Settings &start, Assets assets)
    : settings(start), renderer(std::move(assets)),
      ownModel(isModelFile(start.model) ? start.model : ""), windowSize(start.size) {}

const Scene &WindowState::scene() const {
    return drawn.panes.at(std::clamp(chosenPane, 0, int(drawn.panes.size()) - 1)).scene;
}

std::string WindowState::shaderError() {
    std::string error;
    for (const Pane &pane : panesOf(settings))
        if (error.empty()) error = renderer.drawer.shaders.errorIn(pane.scene);
    return error;
}

void WindowState::drawPicture(bool isMoving) {
    layout = {windowSize, textScale, showText, showPanel};
    // The model keeps to the middle, and grows with the picture's height.
    if (const glm::ivec2 was = std::exchange(settings.size, layout.picture.size);
        probed && was != settings.size) {
        probed = settings.size / 2 + (*probed - was / 2) * settings.size.y / was.y;
        if (drawn.panes.size() > 1 ||
            glm::clamp(*probed, glm::ivec2(0), settings.size - 1) != *probed)
            probed.reset();
    }
    const auto draw = [&] {
        Settings shown = settings;
        // In software, smooth edges cost three or four times as much.
        if (isMoving && rendersInSoftware()) shown.samples = 1;
        drawn = renderer.draw(shown, {layout.picture.corner.x, layout.foot.size.y});
        // The window always says which mode it is in.
        if (Pane &only = drawn.panes[0]; drawn.panes.size() == 1 && only.label.empty())
            only.label = labelOf(only.settings.shading);
    };
    try {
        draw();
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
        for (Choices &pane : settings.panes)
            for (const char *overlay : {"wireframe", "show-normals"}) dropFlag(pane, overlay);
        draw();
    }
}

std::string WindowState::describe(const Settings &some) {
    std::string description = commandFor(some) + shaderError();
    for (const Pane &pane : panesOf(some))
        description +=
            " " + std::to_string(renderer.drawer.shaders.of(pane.scene.shaders).version());
    return description;
}

void WindowState::stopProbing() {
    probed.reset();
    probe.reset(); // so the next click finds the panel, even before the next frame
    settings.show.clear();
}

// A frame that only scrolls the trace need not run it again.
void WindowState::updateProbe() {
    const std::string subject = describe(settings);
    if (probed && (!probe || probe->pixel != *probed || subject != probedIn_))
        probe = probeAt(*probed, renderer, settings);
    probedIn_ = subject;
}

bool WindowState::reviewShaders() {
    // A warning such as "every pixel is black" can come and go with any setting but the clock's.
    Settings still = settings;
    still.angle = still.time = 0;
    const std::string subject = describe(still);
    if (std::exchange(reviewed_, subject) == subject) return false;

    const Diagnosis diagnosis = diagnose(renderer.drawer, drawn.panes);
    std::vector<std::string> found = diagnosis.warnings;
    for (const std::string &fault : {diagnosis.error, diagnosis.mismatch})
        if (!fault.empty()) found.push_back(fault);
    const std::string news = joined(found, "\n");
    if (news != problems) tell(news);
    return std::exchange(problems, news) != news;
}
