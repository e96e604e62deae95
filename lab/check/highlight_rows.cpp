#include "advice.h"
#include "rows.h"

namespace {

Criteria highlightOnLitSide(Findings &found, const Trial &trial) {
    Criteria criteria;
    criteria.where = [light = found.expectedLight(trial)](const SurfacePoint &point) {
        return point.facing(light) > 0.01F;
    };
    criteria.onlyHighlight = true;
    return criteria;
}

Criteria onUnlitSide(Findings &found, const Trial &trial) {
    Criteria criteria{{}, WithoutNormals | OwnAmbient, true};
    // A light that cannot be moved leaves only faces that are turned away from the eye.
    criteria.where = [light = found.expectedLight(trial),
                      isFixed = found.equation.fixedIn.has_value()](const SurfacePoint &point) {
        return point.facing(light) < -0.01F &&
               (isFixed || (point.facing(pointLight({0, 0, 0})) > 0.01F &&
                            point.facing(lightBehind(0)) < -0.01F));
    };
    return criteria;
}

// The other terms are dim, to leave room. A highlight may borrow their colours.
Trial highlightTrial(const Findings &found, Surface surface, const Light &light, float shininess) {
    Trial trial = found.diffuseTrial(surface, light);
    trial.lighting.color = trial.lighting.material.diffuse = {0.4, 0.3, 0.25};
    Findings::addHighlight(trial, shininess);
    return trial;
}

bool judgeUnder(Findings &found, const Light &light, float shininess, const std::string &note) {
    Trial trial = highlightTrial(found, Surface::Dome, light, shininess);
    const Response &response = found.equation.responseTo(trial);
    Measurement seen = found.comparer.color(trial, highlightOnLitSide(found, trial));
    if (response.highlightIs == Response::Wrong) {
        if (!found.failed(Row::Specular))
            found.verdict[Row::Specular] =
                found.failure(seen, note, adviceOn(response.highlightSlip, found.subject));
        return false;
    }
    // A small or faint highlight was seen well enough when it was measured.
    seen.agrees = seen.agrees || (seen.tooLittleShows && response.highlightIs == Response::Right &&
                                  found.passed(Row::Diffuse));
    seen.tooLittleShows = seen.tooLittleShows && !seen.agrees;
    return found.record(Row::Specular, seen, note);
}

} // namespace

Measurement highlightOnSlope(Findings &found) {
    // Under a distant light, V and H from the vertices would look alike.
    const Light light =
        found.takesNearLight ? pointLight({-0.4, 0.3, -3.5}) : found.sun(nearTheEye);
    Trial trial = highlightTrial(found, Surface::Slope, light, 40);
    trial.interpolated = true;
    return found.comparer.color(trial, highlightOnLitSide(found, trial));
}

void judgeSpecular(Findings &found) {
    const Response &response = found.sunResponse();
    if (response.highlightIs == Response::Missing && found.subject.highlights.empty() &&
        ignores(found, [](Lighting &lighting) { lighting.material.shininess += 20; }))
        return found.markAbsent(Row::Specular);
    // Whatever is wrong with N or L spoils the highlight too.
    if (response.highlightIs != Response::Right && !found.mayJudge(Row::Specular, Row::Diffuse))
        return;
    if (response.highlightIs == Response::Missing) {
        const Trial trial = highlightTrial(found, Surface::Dome, found.sun(), 14);
        found.verdict[Row::Specular] =
            found.failure(found.comparer.against(specified(trial, Highlight::BlinnLocal), trial,
                                                 highlightOnLitSide(found, trial)),
                          "", "");
        return;
    }
    const Light other = found.sun({-0.5, 0.3, 0.8});
    if (!judgeUnder(found, found.sun(), 14, "") ||
        !judgeUnder(found, other, 5, "at another shininess") ||
        (found.takesNearLight && !judgeUnder(found, pointLight(), 14, "under a point light")))
        return;
    const Trial facets = highlightTrial(found, Surface::Facets, other, 5);
    if (found.interpolatesWell() && !found.failed(Row::Point))
        recordInterpolation(found, facets, highlightOnLitSide(found, facets), "in the highlight");
}

void judgeHighlightsVectors(Findings &found) {
    if (found.passed(Row::Specular) && found.passed(Row::PerPixel) && !found.failed(Row::Point))
        found.blameIfSlipOf(Row::Specular, highlightOnSlope(found), "on large triangles");
}

void judgeUnlitSide(Findings &found) {
    if (!found.mayJudge(Row::UnlitSide, Row::Diffuse)) return;
    // The further behind the light is, the narrower a highlight can be and still spill round.
    for (const glm::vec3 &direction :
         {glm::vec3(0.55, 0.2, -0.8), glm::vec3(0.3, 0.1, -1), glm::vec3(0.12, 0.04, -1)}) {
        Trial trial = found.fullTrial(Surface::Ball, found.sun(direction));
        // A missing clamp shows only where there is some other light to take away from.
        if (found.passed(Row::SceneAmbient)) trial.lighting.sceneAmbient = glm::vec3(0.5);
        Findings::addHighlight(trial, 2);
        const Criteria criteria = onUnlitSide(found, trial);
        Trial matt = trial;
        matt.muted = true;
        if (const Measurement dark = found.comparer.color(matt, criteria); !dark.agrees) {
            found.record(Row::UnlitSide, dark);
            return;
        }
        const Measurement seen = found.comparer.color(trial, criteria);
        if (seen.disagrees()) {
            found.verdict[Row::UnlitSide] =
                found.failure(seen, "", adviceOn(Slip::Leak, found.subject));
            return;
        }
        // Darkness proves nothing about a shader that has no highlight to leak.
        if (found.isAbsent(Row::Specular)) return found.markAbsent(Row::UnlitSide);
        Expectation leaking = found.equation.expect(trial);
        leaking.slip = Slip::Leak;
        if (found.passed(Row::Specular) &&
            !found.comparer.against(leaking, trial, criteria).agrees) {
            found.record(Row::UnlitSide, seen);
            return;
        }
    }
    if (found.mayJudge(Row::UnlitSide, Row::Specular))
        found.verdict[Row::UnlitSide].detail = "its highlight could not reach the unlit side";
}
