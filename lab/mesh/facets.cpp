#include "facets.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace {

using Corners = std::array<uint32_t, 3>;

glm::vec3 normalOf(const Mesh &mesh, const Corners &corners) {
    const Vertex &a = mesh.vertices[corners[0]], &b = mesh.vertices[corners[1]],
                 &c = mesh.vertices[corners[2]];
    const glm::vec3 across = glm::cross(b.position - a.position, c.position - a.position);
    if (glm::dot(across, across) < 1e-30F) return c.normal;
    return glm::normalize(glm::dot(across, a.normal + b.normal + c.normal) < 0 ? -across : across);
}

bool endWith(uint32_t vertex, Corners &corners) {
    auto *const at = std::find(corners.begin(), corners.end(), vertex);
    if (at != corners.end()) std::rotate(corners.begin(), at + 1, corners.end());
    return at != corners.end();
}

} // namespace

Mesh faceted(const Mesh &smooth) {
    Mesh mesh;
    const auto cornersAt = [&](size_t i) {
        return Corners{smooth.indices[i], smooth.indices[i + 1], smooth.indices[i + 2]};
    };
    const auto add = [&](const Corners &corners, const glm::vec3 &normal) {
        for (const uint32_t corner : corners) {
            mesh.indices.push_back(uint32_t(mesh.vertices.size()));
            mesh.vertices.emplace_back(smooth.vertices[corner]).normal = normal;
        }
    };
    for (size_t i = 0; i < smooth.indices.size(); i += 3) {
        Corners first = cornersAt(i),
                second = cornersAt(std::min(i + 3, smooth.indices.size() - 3));
        const glm::vec3 normal = normalOf(smooth, first);
        const bool isQuad = i + 3 < smooth.indices.size() &&
                            glm::dot(normal, normalOf(smooth, second)) > 0.99999F &&
                            (endWith(first[0], second) || endWith(first[1], second)) &&
                            endWith(second[2], first);
        add(first, normal);
        if (!isQuad) continue;
        add(second, normal);
        i += 3;
    }
    return mesh;
}
