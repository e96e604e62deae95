#include "resolve.h"

#include "catalog.h"
#include "lights.h"

#include <glm/gtc/matrix_transform.hpp>

namespace {

constexpr glm::vec3 xAxis{1, 0, 0}, yAxis{0, 1, 0}, zAxis{0, 0, 1};

// The options of fixed-function.frag. A switch that is off leaves the file's own default alone.
Defines definesOf(const Settings &settings) {
    Defines defines{{"LIGHT_COUNT", settings.lights}};
    if (settings.localViewer) defines["LOCAL_VIEWER"] = 1;
    if (settings.twoSided) defines["TWO_SIDED"] = 1;
    if (settings.separateSpecular) defines["SEPARATE_SPECULAR"] = 1;
    if (!settings.texture.empty()) defines["TEXTURED"] = 1;
    return defines;
}

PairFiles filesOf(const Settings &settings) {
    if (!settings.shader.empty()) return {settings.shader.at(0), settings.shader.at(1)};
    // The tutorial's pair ignores the light's colours, so a black light cannot switch its term off.
    if (settings.lesson == "tutorial" && !settings.terms.diffuse) return inLessons("unlit", "flat");
    return lessonOf(settings).files;
}

Prop propOf(const Placement &placement, const Settings &settings) {
    Prop prop{placement.model,
              placement.model == "teapot" ? settings.teapotDetail : settings.detail,
              glm::translate(glm::mat4(1), placement.place)};
    if (placement.standsAt) {
        prop.matrix = glm::rotate(prop.matrix, glm::radians(*placement.standsAt), yAxis);
    } else {
        for (const glm::vec3 &axis : {xAxis, yAxis, zAxis})
            prop.matrix = glm::rotate(prop.matrix, glm::radians(settings.angle), axis);
        prop.matrix = glm::scale(prop.matrix, settings.scale);
    }
    prop.matrix = glm::scale(prop.matrix, glm::vec3(placement.size));
    // A wall that comes between the camera and the room is left out.
    prop.frontOnly = placement.model == "room";
    if (placement.unlit) prop.unlit = {inLessons("unlit", "unlit"), {}, true};
    return prop;
}

// The tutorial's, at a zoom of 1.
glm::mat4 projectionFor(const glm::ivec4 &viewport, double zoom) {
    const double fieldOfView = 2 * std::atan(std::tan(glm::radians(30.0)) / zoom);
    return glm::perspective(fieldOfView, double(viewport.z) / viewport.w, 1.0, 100.0);
}

Scene wholeScene(const Settings &settings) {
    const Lesson &lesson = lessonOf(settings);
    Scene scene;
    scene.shading = settings.shading;
    scene.shaders = {filesOf(settings), definesOf(settings), settings.shader.empty(),
                     settings.uniforms, settings.binds};
    if (const std::string why = equationOf(settings).whyNotFixed; !why.empty())
        scene.whyNotFixed =
            "Fixed function cannot express the " + lesson.name + " lesson: " + why + ".";

    scene.viewport = scene.visible = {0, 0, settings.size};
    scene.view = glm::translate(glm::mat4(1), {0, 0, -5});
    scene.view = glm::rotate(scene.view, glm::radians(settings.orbit.y), xAxis);
    scene.view = glm::rotate(scene.view, glm::radians(-settings.orbit.x), yAxis);
    scene.projection = projectionFor(scene.viewport, settings.zoom);
    scene.background = lesson.background;

    for (const Placement &placement :
         settings.model.empty() ? lesson.scenery : std::vector<Placement>{{settings.model}})
        scene.props.push_back(propOf(placement, settings));
    scene.pattern = lesson.pattern;
    // Repeating would bleed each edge of the plane's one picture into the opposite edge.
    scene.textureRepeats = settings.model != "plane" || !settings.shader.empty();
    scene.textureIsGiven = !settings.texture.empty();

    scene.lighting = lightingOf(settings);
    scene.termStrengths = termStrengths(settings);
    scene.time = settings.time;
    scene.shown = settings.show;
    scene.shownRange = settings.showRange;
    scene.wireframe = settings.wireframe;
    scene.showNormals = settings.showNormals;
    return scene;
}

} // namespace

std::vector<Scene> scenesOf(const Settings &settings) {
    Scene left = wholeScene(settings);
    if (settings.view == View::Single) return {left};

    // Per-vertex or fixed function against per-pixel. Choosing per-vertex swaps the sides.
    Scene right = left;
    if (settings.shading == Shading::PerPixel) left.shading = Shading::PerVertex;
    if (settings.shading == Shading::PerVertex) left.shading = Shading::PerPixel;
    if (settings.shading == Shading::Fixed) right.shading = Shading::PerPixel;
    if (settings.view == View::Difference) return {left, right};

    const glm::ivec2 size = settings.size;
    const int split = int(float(size.x) * (settings.view == View::Wipe ? settings.wipe : 0.5F));
    left.visible = {0, 0, split, size.y};
    right.visible = {split, 0, size.x - split, size.y};
    if (settings.view == View::Wipe) return {left, right};

    // A tall, narrow pane zooms out instead of cutting the model off.
    const int width = std::max(split, 1);
    const float fit = std::min(float(width) / float(size.y), 1.0F);
    for (Scene *scene : {&left, &right}) {
        scene->viewport = {scene->visible.x, 0, width, size.y};
        scene->projection = projectionFor(scene->viewport, settings.zoom * fit);
    }
    return {left, right};
}
