#include "picture.h"

#include <algorithm>
#include <cmath>

Picture Picture::part(int left, int top, int partWidth, int partHeight) const {
    Picture result{partWidth, partHeight, {}};
    for (int y = 0; y < partHeight; ++y)
        for (int x = 0; x < partWidth; ++x) result.pixels.push_back(at(left + x, top + y));
    return result;
}

int Picture::lit() const {
    return int(pixels.size() - std::count(pixels.begin(), pixels.end(), Rgb{}));
}

int distance(const Rgb &a, const Rgb &b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

int countDiffering(const Picture &a, const Picture &b, int tolerance) {
    if (a.width != b.width || a.height != b.height) throw std::runtime_error("sizes differ");
    int count = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i)
        if (distance(a.pixels[i], b.pixels[i]) > tolerance) ++count;
    return count;
}

double shareDiffering(const Picture &a, const Picture &b, int tolerance) {
    int lit = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i)
        if (a.pixels[i] != Rgb{} || b.pixels.at(i) != Rgb{}) ++lit;
    return double(countDiffering(a, b, tolerance)) / std::max(lit, 1);
}

testing::AssertionResult match(const Picture &a, const Picture &b, int tolerance, int edgePixels) {
    if (a.lit() <= a.width * a.height / 50)
        return testing::AssertionFailure() << "only " << a.lit() << " pixels are lit";
    const int count = countDiffering(a, b, tolerance);
    return testing::AssertionResult(count <= edgePixels)
           << count << " pixels differ by more than " << tolerance;
}

testing::AssertionResult near(const Rgb &actual, const std::array<double, 3> &expectedUnit,
                              int tolerance) {
    Rgb expected{};
    for (size_t c = 0; c < 3; ++c)
        expected[c] = int(std::lround(255 * std::clamp(expectedUnit[c], 0.0, 1.0)));
    return testing::AssertionResult(distance(actual, expected) <= tolerance)
           << testing::PrintToString(actual) << " against " << testing::PrintToString(expected);
}
