#pragma once

// The control points of Martin Newell's teapot (University of Utah, 1975), with the bottom and the
// proportions that GLUT gives it. Each Bezier patch is four rows of four points.

// A row of a patch that goes a quarter of the way round the axis.
struct TeapotRing {
    float radius, height;
    float shoulder; // how far its inner two points stand along the tangents
};

// A row of a patch that goes half way round a tube: from (x0, height0), out sideways, and back to
// (x1, height1).
struct TeapotRib {
    float x0, height0, x1, height1, halfWidth;
};

constexpr float teapotHeight = 3.15;

constexpr TeapotRing teapotRings[][4] = {
    // The rim and the body
    {{1.4, 2.4, 0.784}, {1.3375, 2.53125, 0.749}, {1.4375, 2.53125, 0.805}, {1.5, 2.4, 0.84}},
    {{1.5, 2.4, 0.84}, {1.75, 1.875, 0.98}, {2, 1.35, 1.12}, {2, 0.9, 1.12}},
    {{2, 0.9, 1.12}, {2, 0.45, 1.12}, {1.5, 0.225, 0.84}, {1.5, 0.15, 0.84}},
    // The lid
    {{0, 3.15, 0.002}, {0.8, 3.15, 0.45}, {0, 2.85, 0}, {0.2, 2.7, 0.112}},
    {{0.2, 2.7, 0.112}, {0.4, 2.55, 0.224}, {1.3, 2.55, 0.728}, {1.3, 2.4, 0.728}}};

// It goes round the other way.
constexpr TeapotRing teapotBottom[4] = {
    {0, 0, 0}, {1.425, 0, 0.798}, {1.5, 0.075, 0.84}, {1.5, 0.15, 0.84}};

constexpr TeapotRib teapotRibs[][4] = {
    // The handle
    {{-1.6, 2.025, -1.5, 2.25, 0.3},
     {-2.3, 2.025, -2.5, 2.25, 0.3},
     {-2.7, 2.025, -3, 2.25, 0.3},
     {-2.7, 1.8, -3, 1.8, 0.3}},
    {{-2.7, 1.8, -3, 1.8, 0.3},
     {-2.7, 1.575, -3, 1.35, 0.3},
     {-2.5, 1.125, -2.65, 0.9375, 0.3},
     {-2, 0.9, -1.9, 0.6, 0.3}},
    // The spout
    {{1.7, 1.425, 1.7, 0.6, 0.66},
     {2.6, 1.425, 3.1, 0.825, 0.66},
     {2.3, 2.1, 2.4, 2.025, 0.25},
     {2.7, 2.4, 3.3, 2.4, 0.25}},
    {{2.7, 2.4, 3.3, 2.4, 0.25},
     {2.8, 2.475, 3.525, 2.49375, 0.25},
     {2.9, 2.475, 3.45, 2.5125, 0.15},
     {2.8, 2.4, 3.2, 2.4, 0.15}}};
