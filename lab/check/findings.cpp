#include "findings.h"

#include "lab/image/difference.h"

bool Findings::record(Row row, const Measurement &measurement, const std::string &note) {
    RowVerdict &result = verdict[row];
    if (result.mark == Mark::Fail) return false;
    if (result.mark == Mark::Pass && measurement.agrees) return true;
    if (measurement.tooLittleShows && comparer.nanIsBlamed) {
        result = {Mark::Skipped, "hidden by the NaN", {}};
        return false;
    }
    if (measurement.shareNan > 0 && !measurement.agrees) comparer.nanIsBlamed = true;

    result.mark = measurement.agrees ? Mark::Pass : Mark::Fail;
    result.detail =
        measurement.agrees ? "" : measurement.sizeOfError() + (note.empty() ? "" : ", " + note);
    if (withPictures && !measurement.agrees) {
        Image difference = measurement.actual;
        turnIntoHeatMap(difference, measurement.expected, 64);
        result.pngs = {opaquePng(measurement.expected), opaquePng(measurement.actual),
                       opaquePng(difference)};
    }
    return measurement.agrees;
}

bool Findings::mayJudge(Row row, Row needed) {
    if (!passed(needed)) verdict[row].detail = std::string("needs ") + infoOf(needed).name;
    return passed(needed);
}

// Far enough away, a point and a direction are the same light. Each light's cone points at the
// surface, so that a shader which mishandles cones is not caught out in other rows.
Light Findings::sun(glm::vec3 direction) const {
    Light light;
    light.position = {glm::normalize(direction) * (sunW == 0 ? 1 : farAway), sunW};
    light.spotDirection = -glm::normalize(direction);
    return light;
}

Light Findings::pointLight(glm::vec3 position) {
    Light light;
    light.position = {position, 1};
    light.spotDirection = glm::normalize(stageCentre - position);
    return light;
}

Trial Findings::unlitTrial(Surface surface, const Light &light) const {
    Trial trial{surface, pose, false, {}, sunHighlight, nearHighlight};
    // A wrong normal matrix must not hide a light that is transformed again.
    if (surface == Surface::Wall && failed(Row::NormalMatrix) && !misplacesSurface &&
        !failed(Row::Directional))
        trial.pose = Pose::Widened;
    // Unused lights are black, and out of the way too, in case the shader ignores their colour.
    trial.lighting.lights.fill(lightBehind(sunW));
    trial.lighting.lights[0] = light;
    return trial;
}

Trial Findings::diffuseTrial(Surface surface, const Light &light) const {
    Trial trial = unlitTrial(surface, light);
    trial.lighting.lights[0].diffuse = glm::vec3(1);
    trial.lighting.color = trial.lighting.material.diffuse = {0.7, 0.5, 0.3};
    return trial;
}

void Findings::addHighlight(Trial &trial, float shininess) const {
    trial.lighting.lights[0].specular = {0.6, 0.8, 1};
    trial.lighting.material.specular = {0.45, 0.35, 0.6};
    trial.lighting.material.shininess = shininess;
}

Trial Findings::fullTrial(Surface surface, const Light &light) const {
    Trial trial = diffuseTrial(surface, light);
    Lighting &lighting = trial.lighting;
    // Alike, so that glColor can stand for both.
    lighting.color = lighting.material.diffuse = {0.45, 0.35, 0.25};
    if (passed(Row::Ambient)) {
        lighting.material.ambient = lighting.color;
        lighting.lights[0].ambient = {0.25, 0.3, 0.35};
        if (passed(Row::SceneAmbient)) lighting.sceneAmbient = glm::vec3(0.15);
    }
    if (passed(Row::Emission)) lighting.material.emission = {0.04, 0.06, 0.1};
    if (passed(Row::Specular)) addHighlight(trial, 9);
    return trial;
}
