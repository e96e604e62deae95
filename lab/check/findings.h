#pragma once

#include "comparer.h"
#include "verdict.h"

// What the rows so far have shown a shader can do. Each row builds its trials from that alone,
// which is how one fault comes to fail one row.
struct Findings {
    explicit Findings(Comparer &toJudge) : comparer(toJudge) {}

    Comparer &comparer;
    Verdict verdict;
    bool withPictures = false;

    float sunW = 0;         // 0 if it takes a direction; 1 if that must be a distant point
    Pose pose = Pose::None; // the hardest one that it gets right
    bool takesNearLight = false;
    bool misplacesSurface = false; // its position for lighting is not in eye space
    std::vector<int> lights = {0}; // those that it adds up
    Highlight sunHighlight = Highlight::Blinn, nearHighlight = Highlight::Blinn;

    bool passed(Row row) const { return verdict[row].mark == Mark::Pass; }
    bool failed(Row row) const { return verdict[row].mark == Mark::Fail; }
    bool interpolatesWell() const { return passed(Row::PerPixel) && passed(Row::Renormalize); }

    // A row fails with its first disagreement, and later trials cannot undo that.
    bool record(Row row, const Measurement &measurement, const std::string &note = "");
    bool judge(Row row, const Trial &trial, const Criteria &criteria = {},
               const std::string &note = "") {
        return record(row, comparer.color(trial, criteria), note);
    }
    // Marks the row as skipped unless `needed` passed.
    bool mayJudge(Row row, Row needed);

    // Lights with no colour yet.
    Light sun(glm::vec3 direction = sunDirection) const;
    static Light pointLight(glm::vec3 position = nearLight);

    Trial unlitTrial(Surface surface, const Light &light) const;   // every colour is black
    Trial diffuseTrial(Surface surface, const Light &light) const; // a white light
    Trial fullTrial(Surface surface, const Light &light) const;    // every term that has passed
    void addHighlight(Trial &trial, float shininess) const;
};
