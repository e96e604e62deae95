#pragma once

#include "findings.h"

// The rows, in the order that they must run in.

// diffuse_row.cpp: finds the plainest light that the pair handles, which later trials then use
void judgeDiffuse(Findings &found);

// basic_rows.cpp: one light, and its diffuse term
void judgeTransform(Findings &found);
void judgeLightColor(Findings &found);
void judgeNormalMatrix(Findings &found);
void judgeInterpolation(Findings &found);
void judgeDirectional(Findings &found);
void judgePoint(Findings &found);

// ambient_rows.cpp: what does not depend on the normal
void judgeAmbientTerms(Findings &found);
void judgeAlpha(Findings &found);

// highlight_rows.cpp
void judgeSpecular(Findings &found);
void judgeUnlitSide(Findings &found);
void judgeHighlightsVectors(Findings &found); // late, as such a slip hides no other row
// Its normals are all alike, so this shows what a highlight's other vectors lose on large
// triangles.
Measurement highlightOnSlope(Findings &found);

// light_rows.cpp: what scales and sums all the terms
void judgeAttenuation(Findings &found);
void judgeSpot(Findings &found);
void judgeLights(Findings &found);

// random_rows.cpp: whatever has passed, all together, over the whole range of OpenGL's state
void judgeRandomScenes(Findings &found);

// constant_rows.cpp: names what was measured, and fails what stands in for a given value
void judgeConstants(Findings &found);

// absent_rows.cpp: of the rows that did not pass, those that the pair does not attempt
void markAbsentRows(Findings &found);

// doubts.cpp: this runs last. It skips a failed row if the lab may have fed the pair wrongly
void excuseDoubts(Findings &found, bool sourceHasMistakes);

// nan_row.cpp: this runs first. If the pair makes a NaN, the rows are judged as if it had clamped
void lookForNan(Findings &found);

// Records per-pixel and renormalize from one trial on Surface::Facets.
void recordInterpolation(Findings &found, Trial trial, const Criteria &criteria,
                         const std::string &note);

// Where a shortcut for each vertex shows.
void judgeOnLargeTriangles(Findings &found, Row row, const Light &light);

// Whether the pair's picture stays as it is, whatever this changes.
bool ignores(Findings &found, const std::function<void(Lighting &)> &change);
