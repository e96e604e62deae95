#pragma once

#include "findings.h"

// A per-vertex shader blurs the edge of the lit side by about a triangle.
constexpr float terminatorMargin = 0.12F;

// The rows, in the order that they must run in.

// basic_rows.cpp: one light, and its diffuse term
void judgeTransform(Gauge &gauge, Findings &found);
void judgeDiffuse(Gauge &gauge, Findings &found);
void judgeLightColor(Gauge &gauge, Findings &found);
void judgeNormalMatrix(Gauge &gauge, Findings &found);
void judgeInterpolation(Gauge &gauge, Findings &found);
void judgeDirectional(Gauge &gauge, Findings &found);
void judgePoint(Gauge &gauge, Findings &found);

// term_rows.cpp: the other terms
void judgeAmbientTerms(Gauge &gauge, Findings &found);
void judgeSpecular(Gauge &gauge, Findings &found);
void judgeUnlitSide(Gauge &gauge, Findings &found);
void judgeAlpha(Gauge &gauge, Findings &found);

// light_rows.cpp: what scales and sums all the terms
void judgeAttenuation(Gauge &gauge, Findings &found);
void judgeSpot(Gauge &gauge, Findings &found);
void judgeLights(Gauge &gauge, Findings &found);

// Records per-pixel and renormalize from one trial on Surface::Facets.
void recordInterpolation(Gauge &gauge, Findings &found, Trial trial, const Criteria &criteria,
                         const std::string &note);
