#pragma once

#include "comparer.h"
#include "verdict.h"

// What the rows so far have shown a shader can do. Each row builds its trials from that alone,
// which is how one fault comes to fail one row.
struct Findings {
    explicit Findings(Subject &judged) : subject(judged) {}

    Subject &subject;
    Equation equation{subject};
    Comparer comparer{subject, equation};
    Verdict verdict;
    bool withPictures = false;

    float sunW = 0;           // 0 if it takes a direction; 1 if that must be a point
    float sunRange = farAway; // less, if its own fall-off leaves nothing from there
    Pose pose = Pose::None;   // the hardest one that it gets right
    Recipe ambient;           // if it has one of its own
    glm::vec3 sceneAmbientStrength{1};
    std::map<Row, Slip> slips; // behind each failure whose picture showed one
    bool showsNoShading = false;
    bool hasOddFallOff = false; // which the reference cannot follow
    bool takesNearLight = false;
    bool misplacesSurface = false; // its position for lighting is in the wrong space
    std::vector<int> lights = {0}; // those that it adds up
    // For a pair with lights of its own, the kind that each of them takes.
    std::vector<LightKind> kinds;

    bool lightsInObjectSpace() const {
        return !subject.reading.hasModel || equation.fixedIn == Space::Object;
    }
    bool passed(Row row) const { return verdict[row].mark == Mark::Pass; }
    bool failed(Row row) const { return verdict[row].mark == Mark::Fail; }
    bool isAbsent(Row row) const { return verdict[row].mark == Mark::Absent; }
    bool interpolatesWell() const { return passed(Row::PerPixel) && passed(Row::Renormalize); }
    bool anyFault() const; // or anything absent

    // A row fails with its first disagreement, and later trials cannot undo that.
    bool record(Row row, const Measurement &measurement, const std::string &note = "");
    bool judge(Row row, const Trial &trial, const Criteria &criteria = {},
               const std::string &note = "") {
        return record(row, comparer.color(trial, criteria), note);
    }
    // If the picture is just what a slip of that row's would make, this fails it, and returns what
    // was drawn. A trial that cannot avoid another row's feature asks this first.
    std::optional<Expectation> blameIfSlipOf(Row row, const Measurement &measurement,
                                             const std::string &note);
    // Marks the row as skipped unless `needed` passed.
    bool mayJudge(Row row, Row needed);
    void markAbsent(Row row) { verdict[row] = {Mark::Absent}; }

    RowVerdict failure(const Measurement &measurement, const std::string &note,
                       const std::string &advice) const;
    // For a fault that the equation or a switch makes up for, so that it hides no other row. The
    // row fails when the trials are over.
    std::map<Row, RowVerdict> failingLater;

    Light sun(glm::vec3 direction = sunDirection) const; // with no colour yet
    const Response &sunResponse() {
        return equation.responseTo(diffuseTrial(Surface::Dome, sun()));
    }
    LitLight expectedLight(const Trial &trial) { return equation.expect(trial).lights[0]; }

    Trial unlitTrial(Surface surface, const Light &light) const;   // every colour is black
    Trial diffuseTrial(Surface surface, const Light &light) const; // a white light
    Trial fullTrial(Surface surface, const Light &light) const;    // every term that has passed
    static void addHighlight(Trial &trial, float shininess);
};
