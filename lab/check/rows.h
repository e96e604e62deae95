#pragma once

#include "findings.h"

// The rows, in the order that they must run in.

// basic_rows.cpp: one light, and its diffuse term
void judgeTransform(Findings &found);
void judgeDiffuse(Findings &found);
void judgeLightColor(Findings &found);
void judgeNormalMatrix(Findings &found);
void judgeInterpolation(Findings &found);
void judgeDirectional(Findings &found);
void judgePoint(Findings &found);

// term_rows.cpp: the other terms
void judgeAmbientTerms(Findings &found);
void judgeSpecular(Findings &found);
void judgeUnlitSide(Findings &found);
void judgeAlpha(Findings &found);

// light_rows.cpp: what scales and sums all the terms
void judgeAttenuation(Findings &found);
void judgeSpot(Findings &found);
void judgeLights(Findings &found);

// random_rows.cpp: whatever has passed, all together, over the whole range of OpenGL's state
void judgeRandomScenes(Findings &found);

// absent_rows.cpp: of the rows that did not pass, those that the pair does not attempt
void markAbsentRows(Findings &found);

// Records per-pixel and renormalize from one trial on Surface::Facets.
void recordInterpolation(Findings &found, Trial trial, const Criteria &criteria,
                         const std::string &note);

// Where a shortcut for each vertex shows.
void judgeOnLargeTriangles(Findings &found, Row row, const Light &light);
