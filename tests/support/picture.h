#pragma once

#include <gtest/gtest.h>

#include <array>
#include <vector>

using Rgb = std::array<int, 3>;

struct Picture {
    int width = 0, height = 0;
    std::vector<Rgb> pixels; // top row first

    const Rgb &at(int x, int y) const { return pixels.at(size_t(y) * width + x); }
    Picture part(int left, int top, int partWidth, int partHeight) const;
    int lit() const; // how many pixels are not black
};

int distance(const Rgb &a, const Rgb &b); // in the channel that differs most
int countDiffering(const Picture &a, const Picture &b, int tolerance = 0);

// Of the pixels lit in either picture, the share that differs by more than the tolerance.
double shareDiffering(const Picture &a, const Picture &b, int tolerance);

// Two black pictures never match: a fiftieth of the picture must be lit.
testing::AssertionResult match(const Picture &a, const Picture &b, int tolerance = 0,
                               int edgePixels = 0);
testing::AssertionResult near(const Rgb &actual, const std::array<double, 3> &expectedUnit,
                              int tolerance = 1);
