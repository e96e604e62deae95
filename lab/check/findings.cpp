#include "findings.h"

#include "advice.h"
#include "lab/image/difference.h"

#include <algorithm>

bool Findings::anyFault() const {
    return !failingLater.empty() || std::any_of(allRows.begin(), allRows.end(), [&](Row row) {
        return failed(row) || isAbsent(row);
    });
}

RowVerdict Findings::failure(const Measurement &measurement, const std::string &note,
                             const std::string &advice) const {
    RowVerdict result{Mark::Fail, "", advice};
    if (!measurement.disagrees()) return result;
    result.detail = measurement.sizeOfError() + (note.empty() ? "" : ", " + note);
    if (withPictures) {
        Image difference = measurement.actual;
        turnIntoHeatMap(difference, measurement.expected, 64);
        result.pngs = {opaquePng(measurement.expected), opaquePng(measurement.actual),
                       opaquePng(difference)};
    }
    return result;
}

bool Findings::record(Row row, const Measurement &measurement, const std::string &note) {
    RowVerdict &result = verdict[row];
    if (result.mark == Mark::Fail) return false;
    if (measurement.tooLittleShows) {
        if (!passed(row))
            result.detail = comparer.nanIsBlamed ? "hidden by a NaN" : measurement.sizeOfError();
        return passed(row);
    }
    if (measurement.agrees) {
        if (!passed(row)) result = {Mark::Pass};
        return true;
    }
    if (measurement.shareNan > 0) comparer.nanIsBlamed = true;
    const Expectation drawn = measurement.explain(row);
    // One term or one kind of light may use the normal as it comes, and the others not.
    const Row blamed = drawn.slip == Slip::None && !drawn.renormalize ? Row::Renormalize : row;
    const std::string advice =
        blamed == Row::Renormalize ? infoOf(blamed).rule : adviceOn(drawn.slip, subject);
    if (failed(blamed)) return false;
    verdict[blamed] = failure(measurement, note, advice);
    slips[blamed] = drawn.slip;
    return false;
}

std::optional<Expectation> Findings::blameIfSlipOf(Row row, const Measurement &measurement,
                                                   const std::string &note) {
    const Expectation drawn = measurement.explain(row);
    if (drawn.slip == Slip::None) return std::nullopt;
    if (failed(row)) return drawn;
    verdict[row] = failure(measurement, note, adviceOn(drawn.slip, subject));
    slips[row] = drawn.slip;
    return drawn;
}

bool Findings::mayJudge(Row row, Row needed) {
    if (!passed(needed) && !failed(row))
        verdict[row].detail = std::string("needs ") + infoOf(needed).name;
    return passed(needed);
}

// Far enough away, a point and a direction are the same light.
Light Findings::sun(glm::vec3 direction) const {
    return sunW == 0 ? directionalLight(direction)
                     : pointLight(stageCentre + sunRange * glm::normalize(direction));
}

Trial Findings::unlitTrial(Surface surface, const Light &light) const {
    Trial trial{surface, pose, false, {}, true};
    // A light that cannot be moved may be behind the dome.
    if (surface == Surface::Dome && equation.fixedIn) trial.surface = Surface::Ball;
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
    Material &material = trial.lighting.material;
    trial.lighting.color = material.diffuse = material.ambient = {0.7, 0.5, 0.3};
    return trial;
}

void Findings::addHighlight(Trial &trial, float shininess) {
    trial.muted = false;
    trial.lighting.lights[0].specular = {0.6, 0.8, 1};
    trial.lighting.material.specular = {0.45, 0.35, 0.6};
    trial.lighting.material.shininess = shininess;
}

Trial Findings::fullTrial(Surface surface, const Light &light) const {
    Trial trial = diffuseTrial(surface, light);
    Lighting &lighting = trial.lighting;
    // Alike, so that glColor can stand for both.
    lighting.color = lighting.material.diffuse = lighting.material.ambient = {0.45, 0.35, 0.25};
    if (passed(Row::Ambient)) {
        lighting.lights[0].ambient = {0.25, 0.3, 0.35};
        if (passed(Row::SceneAmbient)) lighting.sceneAmbient = glm::vec3(0.15);
    }
    if (passed(Row::Emission)) lighting.material.emission = {0.04, 0.06, 0.1};
    if (passed(Row::Specular)) addHighlight(trial, 9);
    return trial;
}
