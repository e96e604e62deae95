#include "mouse.h"

#include "lab/inspect/probe.h"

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
Drag lightFrom(glm::vec4 start) {
    return [start](Settings &settings, glm::vec2 moved) {
        const glm::vec2 turn = glm::radians(degreesFor(moved, settings));
        const glm::mat4 view(glm::mat3(viewMatrix(settings)));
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

void Mouse::press(WindowState &state, const Panel &panel, glm::ivec2 at, bool withControl) {
    const Settings &settings = state.settings;
    start_ = at;
    isClick_ = !withControl && !panel.box.holds(at);
    const int nearWipe = 2 * Font::toSuit(settings.size).line();
    if (withControl)
        drag_ = lightFrom(settings.light);
    else if (panel.box.holds(at))
        drag_ = nullptr;
    else if (settings.view == View::Wipe &&
             std::abs(at.x - panesOf(settings).back().visible.x) <= nearWipe)
        drag_ = wipeFrom(at.x);
    else
        drag_ = orbitFrom(settings.orbit);

    // Right or up increases a number.
    for (const Knob &knob : panel.knobs)
        if (knob.box.holds(at))
            drag_ = [knob](Settings &target, glm::vec2 moved) {
                knob.set(target, knob.value + (moved.x - moved.y) * knob.stepPerPixel);
            };
}

void Mouse::move(WindowState &state, glm::ivec2 at) {
    const glm::vec2 moved = at - start_;
    isClick_ = isClick_ && glm::length(moved) < 4;
    if (drag_ && !isClick_) drag_(state.settings, moved);
}

void Mouse::release(WindowState &state) {
    drag_ = nullptr;
    if (!std::exchange(isClick_, false) || !Box{{0, 0}, state.settings.size}.holds(start_)) return;
    const bool again = state.probed && glm::length(glm::vec2(*state.probed - start_)) < 2;
    state.probed.reset();
    if (again) return;
    const Probe probe = probeAt(start_, state.renderer, state.settings);
    std::cout << textOf(probe) << std::flush;
    if (probe.onSurface) state.probed = start_;
}

void Mouse::wheel(WindowState &state, const Panel &panel, glm::ivec2 at, int notches) {
    if (panel.box.holds(at) && panel.hiddenRows > 0) {
        state.panelScroll = std::clamp(state.panelScroll - notches, 0, panel.hiddenRows);
        return;
    }
    const Parameter &range = parameter("zoom");
    float &zoom = state.settings.zoom;
    zoom = std::clamp(std::round(zoom * std::pow(1.1F, float(notches)) * 100) / 100, range.low,
                      range.high);
}
