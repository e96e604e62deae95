// One of the shader's variables, in place of its colour.
#include "lab/base/text.h"
#include "lab/glsl/types.h"
#include "scene_drawer.h"

#include <algorithm>
#include <cmath>

namespace {

// The first of 1, 2, 5, 10, 20... that is as large.
float roundedUp(float size) {
    for (int zeros = 0; zeros < 30; ++zeros)
        for (const double digit : {1, 2, 5})
            if (const auto round = float(digit * std::pow(10, zeros)); size <= round * 1.001F)
                return round;
    return size;
}

std::string namesIn(const TracedProgram &traced) {
    std::set<std::string> names;
    for (const Site &site : traced.sites())
        if (names.size() < 60 && site.name != "if" && traced.find(site.name))
            names.insert(site.name);
    return joined({names.begin(), names.end()}, ", ");
}

} // namespace

std::string SceneDrawer::whyNotShown(const Scene &scene) {
    const std::string flag = "--show " + scene.shown + ": ";
    if (scene.shading == Shading::Fixed) return flag + "fixed function has no variables";
    const FedTrace &trace = shaders.of(scene.shaders).pair()->trace(isAtVertices(scene.shading));
    if (!trace.traced) return flag + trace.whyNot;
    if (trace.traced->find(scene.shown)) return "";
    return flag + "no such scalar or vector is set" +
           (scene.shown.find('@') == std::string::npos ? "" : " on that line") + ". The pair has " +
           namesIn(*trace.traced);
}

int SceneDrawer::sizeOfShown(const Scene &scene) {
    if (scene.shown.empty() || !whyNot(scene).empty()) return 0;
    const TracedProgram &traced =
        *shaders.of(scene.shaders).pair()->trace(isAtVertices(scene.shading)).traced;
    const std::optional<TracedProgram::Choice> choice = traced.find(scene.shown);
    return choice ? shapeOf(traced.sites()[choice->site].type).rows : 0;
}

void SceneDrawer::paint(const Scene &scene, const Prop &prop, TracedProgram::Shows shows) {
    FedPair &pair = *pairOf(scene, prop);
    const FedTrace &trace = pair.trace(isAtVertices(scene.shading));
    const TracedProgram &traced = *trace.traced;
    feedProp(scene, prop, pair, pair.with(trace), [&](const Feed &feed, const MeshBuffer &mesh) {
        traced.show(shows, traced.find(scene.shown).value_or(TracedProgram::Choice()));
        traced.setRange(scene.shownRange);
        traced.setShift({0, 0});
        traced.setCentred(false);
        feed.draw(mesh);
    });
}

glm::vec2 SceneDrawer::rangeToShow(const std::vector<Scene> &scenes) {
    constexpr int side = 96;
    const Framebuffer::Use target(rangeTarget_, {side, side});
    float least = 0, most = 0;
    for (Scene scene : scenes) {
        if (scene.shown.empty() || !whyNot(scene).empty()) continue;
        scene.viewport = scene.visible = {0, 0, side, side};
        clearTo(glm::vec4(0));
        for (const Prop &prop : scene.props)
            if (!prop.unlit) paint(scene, prop, TracedProgram::Value);
        for (const glm::vec4 &value : target.readFloats())
            for (const float number : {value.x, value.y, value.z})
                if (std::isfinite(number)) {
                    least = std::min(least, number);
                    most = std::max(most, number);
                }
    }
    const float size = roundedUp(std::max(-least, most));
    return {least < -0.001F ? -size : 0, size};
}
