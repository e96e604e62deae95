#include "mouse.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <iostream>
#include <utility>

namespace {

using Drag = std::function<void(Settings &, glm::vec2)>;

// A drag across the picture's height is half a turn.
glm::vec2 degreesFor(glm::vec2 moved, const Settings &settings) {
    return 180.0F * moved / float(settings.size.y);
}

Drag orbitFrom(glm::vec2 start) {
    return [start](Settings &settings, glm::vec2 moved) {
        const glm::vec2 orbit = glm::round(start + degreesFor(moved, settings) * glm::vec2(-1, 1));
        settings.orbit =
            glm::vec2(std::remainder(orbit.x, 360.0F), std::clamp(orbit.y, -90.0F, 90.0F)) + 0.0F;
    };
}

// The light rolls round the model as if on a ball under the pointer.
Drag lightFrom(glm::vec4 start, const glm::mat4 &view) {
    return [start, view](Settings &settings, glm::vec2 moved) {
        const glm::vec2 turn = glm::radians(degreesFor(moved, settings));
        const glm::mat4 roll =
            glm::rotate(glm::rotate(glm::mat4(1), turn.x, {0, 1, 0}), turn.y, {1, 0, 0});
        const glm::vec4 light =
            glm::round(glm::transpose(view) * roll * view * start * 100.0F) / 100.0F + 0.0F;
        if (glm::vec3(light) != glm::vec3(0)) settings.light = glm::vec4(glm::vec3(light), start.w);
    };
}

Drag wipeFrom(int startX) {
    return [startX](Settings &settings, glm::vec2 moved) {
        settings.wipe =
            std::clamp((float(startX) + moved.x + 0.5F) / float(settings.size.x), 0.0F, 1.0F);
    };
}

} // namespace

void Mouse::press(WindowState &state, glm::ivec2 at, bool withControl) {
    const Settings &settings = state.settings;
    const int wipeAt = state.drawn.panes.back().visible().x;
    start_ = at;
    isClick_ = !withControl;
    movesLight_ = withControl;
    const int nearWipe = std::max(32, settings.size.y / 22);
    if (withControl)
        drag_ = lightFrom(state.current().light, glm::mat3(state.scene().view));
    else if (state.drawn.view == View::Wipe && std::abs(at.x - wipeAt) <= nearWipe)
        drag_ = wipeFrom(at.x);
    else
        drag_ = orbitFrom(settings.orbit);
}

void Mouse::move(WindowState &state, glm::ivec2 at) {
    const glm::vec2 moved = at - start_;
    isClick_ = isClick_ && glm::length(moved) < 4;
    if (!isDragging()) return;
    // The panes share a pose, but each may have its own light.
    if (movesLight_)
        state.change([&](Settings &settings) { drag_(settings, moved); });
    else
        drag_(state.settings, moved);
}

void Mouse::release(WindowState &state) {
    drag_ = nullptr;
    const bool inPicture = glm::clamp(start_, glm::ivec2(0), state.settings.size - 1) == start_;
    if (!std::exchange(isClick_, false) || !inPicture) return;
    const bool again = state.probed && glm::length(glm::vec2(*state.probed - start_)) < 2;
    if (again) return state.stopProbing();
    state.probed = start_;
    state.updateProbe();
    const Probe probe = state.probe.value_or(Probe());
    std::cout << textOf(probe) << std::flush;
    if (!probe.onSurface) state.stopProbing();
}

void Mouse::zoom(Settings &settings, int notches) {
    const Parameter &range = parameter("zoom");
    float &zoom = settings.zoom;
    zoom = std::clamp(std::round(zoom * std::pow(1.1F, float(notches)) * 100) / 100, range.low,
                      range.high);
}
