#include "teapot.h"

#include "teapot_data.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace {

using Curve = std::array<glm::dvec3, 4>;
using Patch = std::array<Curve, 4>;

glm::dvec3 pointOn(const Curve &c, double t) {
    const double s = 1 - t;
    return s * s * s * c[0] + 3 * s * s * t * c[1] + 3 * s * t * t * c[2] + t * t * t * c[3];
}

glm::dvec3 tangentTo(const Curve &c, double t) {
    const double s = 1 - t;
    return s * s * (c[1] - c[0]) + 2 * s * t * (c[2] - c[1]) + t * t * (c[3] - c[2]);
}

Vertex vertexOn(const Patch &patch, double down, double along) {
    Curve points, tangents;
    for (size_t row = 0; row < patch.size(); ++row) {
        points[row] = pointOn(patch[row], along);
        tangents[row] = tangentTo(patch[row], along);
    }
    const glm::dvec3 position = pointOn(points, down);
    // On the axis a whole row is as good as one point, and has no tangent.
    const bool onAxis = std::hypot(position.x, position.z) < 0.003;
    const glm::dvec3 normal = onAxis ? glm::dvec3(0, position.y, 0)
                                     : glm::cross(pointOn(tangents, down), tangentTo(points, down));
    return {position, glm::normalize(normal), {down, along}};
}

Patch quarterOf(const TeapotRing (&rings)[4]) {
    Patch patch;
    for (size_t row = 0; row < patch.size(); ++row) {
        const auto [radius, height, shoulder] = rings[row];
        const float y = height - teapotHeight / 2;
        patch[row] = {
            {{radius, y, 0}, {radius, y, shoulder}, {shoulder, y, radius}, {0, y, radius}}};
    }
    return patch;
}

Patch halfOf(const TeapotRib (&ribs)[4]) {
    Patch patch;
    for (size_t row = 0; row < patch.size(); ++row) {
        const auto [x0, height0, x1, height1, side] = ribs[row];
        const float y0 = height0 - teapotHeight / 2, y1 = height1 - teapotHeight / 2;
        patch[row] = {{{x0, y0, 0}, {x0, y0, side}, {x1, y1, side}, {x1, y1, 0}}};
    }
    return patch;
}

std::vector<Patch> allPatches() {
    std::vector<Patch> patches;
    const auto addFourTimesRound = [&](Patch patch) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            patches.push_back(patch);
            for (Curve &row : patch)
                for (glm::dvec3 &point : row) point = {point.z, point.y, -point.x};
        }
    };
    for (const auto &rings : teapotRings) addFourTimesRound(quarterOf(rings));
    Patch bottom = quarterOf(teapotBottom);
    for (Curve &row : bottom) std::reverse(row.begin(), row.end());
    addFourTimesRound(bottom);

    for (const auto &ribs : teapotRibs) {
        Patch patch = halfOf(ribs);
        patches.push_back(patch);
        std::reverse(patch.begin(), patch.end()); // so that its mirror image faces outwards too
        for (Curve &row : patch)
            for (glm::dvec3 &point : row) point.z *= -1;
        patches.push_back(patch);
    }
    return patches;
}

} // namespace

Mesh teapotMesh(int quadsAlongPatch) {
    Mesh mesh;
    for (const Patch &patch : allPatches())
        mesh.addGrid(glm::ivec2(quadsAlongPatch),
                     [&](glm::vec2 at) { return vertexOn(patch, at.y, at.x); });
    return mesh;
}
