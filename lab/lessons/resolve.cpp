#include "resolve.h"

#include "catalog.h"
#include "lights.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace {

constexpr glm::vec3 xAxis{1, 0, 0}, yAxis{0, 1, 0}, zAxis{0, 0, 1};

// The options of fixed-function.frag. A switch that is off leaves the file's own default alone.
Defines definesOf(const Settings &settings) {
    Defines defines{{"LIGHT_COUNT", settings.lights + int(settings.addedLights.size())}};
    if (settings.highlight == HighlightModel::Phong) defines["REFLECTED_RAY"] = 1;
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
    if (settings.bentNormals && lessonOf(settings).equation.whole)
        return inLessons("bent-normals", "fixed-function");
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
    prop.isFaceted = settings.shading == Shading::Flat;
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

// The zoom at which the model stays clear of the edges and of a label, however it turns. The
// tutorial keeps its own framing.
double zoomToFit(const Settings &settings, const std::vector<Placement> &scenery) {
    if (settings.lesson == "tutorial") return 1;
    constexpr double teapotRadius = 3.45, distance = 5, share = 0.86;
    double zoom = 1;
    for (const Placement &placement : scenery)
        if (placement.model == "teapot")
            zoom =
                std::min(zoom, share * std::tan(glm::radians(30.0)) /
                                   std::tan(std::asin(teapotRadius * placement.size / distance)));
    return zoom * std::min(double(settings.size.x) / settings.size.y, 1.0);
}

std::string whyNotFixed(const Settings &settings) {
    const Equation equation = equationOf(settings);
    const std::string cannot = "Fixed function cannot express ";
    if (!equation.whyNotFixed.empty())
        return cannot + "the " + settings.lesson + " lesson: " + equation.whyNotFixed + ".";
    if (!equation.whole || !settings.shader.empty()) return "";
    if (settings.highlight == HighlightModel::Phong)
        return cannot + "Phong's highlight: it has only Blinn's.";
    return settings.bentNormals ? cannot + "bent normals: it always uses the normal matrix." : "";
}

} // namespace

Scene sceneOf(const Settings &settings) {
    const Lesson &lesson = lessonOf(settings);
    const std::vector<Placement> scenery =
        settings.model.empty() ? lesson.scenery : std::vector<Placement>{{settings.model}};
    Scene scene;
    scene.shading = settings.shading;
    scene.shaders = {filesOf(settings), definesOf(settings), settings.shader.empty(),
                     settings.uniforms, settings.binds};
    scene.whyNotFixed = whyNotFixed(settings);

    scene.viewport = scene.visible = {0, 0, settings.size};
    scene.view = glm::translate(glm::mat4(1), {0, 0, -5});
    scene.view = glm::rotate(scene.view, glm::radians(settings.orbit.y), xAxis);
    scene.view = glm::rotate(scene.view, glm::radians(-settings.orbit.x), yAxis);
    scene.projection = projectionFor(scene.viewport, settings.zoom * zoomToFit(settings, scenery));
    scene.background =
        settings.background == unsetColor ? lesson.background : glm::vec4(settings.background, 1);

    for (const Placement &placement : scenery) scene.props.push_back(propOf(placement, settings));
    scene.pattern = lesson.pattern;
    // Repeating would bleed each edge of the plane's one picture into the opposite edge.
    scene.textureRepeats = settings.model != "plane" || !settings.shader.empty();
    scene.texture = settings.texture;

    scene.lighting = lightingOf(settings);
    scene.termStrengths = termStrengths(settings);
    scene.time = settings.time;
    scene.shown = settings.show;
    scene.shownRange = settings.showRange;
    scene.wireframe = settings.wireframe;
    scene.showNormals = settings.showNormals;
    return scene;
}
