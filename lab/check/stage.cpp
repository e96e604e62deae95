#include "stage.h"

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace {

bool isCoarse(Surface surface) {
    return surface == Surface::CoarseWall || surface == Surface::Facets;
}

// A unit vector that leans away from +z, as far as `degrees` at the edge of the square.
glm::vec3 leaning(glm::vec2 square, float degrees) {
    const glm::vec2 disc =
        square * glm::sqrt(1.0F - glm::vec2(square.y * square.y, square.x * square.x) / 2.0F);
    const float angle = glm::length(disc) * glm::radians(degrees);
    return {angle > 0 ? glm::normalize(disc) * std::sin(angle) : disc, std::cos(angle)};
}

Mesh eyeSpaceMesh(Surface surface) {
    Mesh mesh;
    mesh.addGrid(glm::ivec2(isCoarse(surface) ? 1 : 64), [&](glm::vec2 uv) {
        const glm::vec2 square = 2.0F * uv - 1.0F;
        const glm::vec3 onWall = stageCentre + glm::vec3(2.0F * square, 0),
                        normal = leaning(square, 65);
        switch (surface) {
        case Surface::Dome: return Vertex{stageCentre + 2.0F * normal, normal, uv};
        case Surface::Facets: return Vertex{onWall, normal, uv};
        case Surface::Bowl:
            return Vertex{nearLight + 3.0F * leaning(square, 25) * glm::vec3(1, 1, -1), normal, uv};
        default: return Vertex{onWall, {0, 0, 1}, uv};
        }
    });
    return mesh;
}

} // namespace

glm::mat4 stageProjection() {
    return glm::perspective(glm::radians(30.0F), 1.0F, 4.0F, 12.0F);
}

glm::mat4 poseMatrix(Pose pose) {
    const glm::mat4 identity(1), moved = glm::translate(identity, {1.5, -1, -6});
    if (pose == Pose::None) return identity;
    if (pose == Pose::Moved) return moved;
    if (pose == Pose::Turned) return glm::rotate(moved, 1.1F, {0.5, -0.8, 0.3});

    // A shader that wrongly transforms the light is then not blamed for its normals.
    const glm::vec3 across = glm::normalize(glm::cross(sunDirection, {0, 0, 1}));
    const glm::mat4 axes(glm::mat3(across, glm::cross(sunDirection, across), sunDirection));
    const glm::mat4 alongZ = glm::rotate(glm::translate(identity, {0, 0, -3}), 1.0F, {0, 0, 1});
    return axes * glm::scale(alongZ, {0.45, 2.2, 1}) * glm::transpose(axes);
}

Mesh posedMesh(Surface surface, Pose pose) {
    Mesh mesh = eyeSpaceMesh(surface);
    const glm::mat4 matrix = poseMatrix(pose), inverse = glm::inverse(matrix);
    for (Vertex &vertex : mesh.vertices) {
        vertex.position = inverse * glm::vec4(vertex.position, 1);
        // Of unit length after gl_NormalMatrix, so that never normalising is a different fault.
        vertex.normal = glm::transpose(glm::mat3(matrix)) * vertex.normal;
    }
    return mesh;
}

Mesh subdividedMesh(Surface surface) {
    const Mesh coarse = eyeSpaceMesh(surface);
    const uint32_t cuts = isCoarse(surface) ? 96 : 2;
    Mesh mesh;
    for (size_t i = 0; i < coarse.indices.size(); i += 3) {
        const Vertex &a = coarse.vertices[coarse.indices[i]],
                     &b = coarse.vertices[coarse.indices[i + 1]],
                     &c = coarse.vertices[coarse.indices[i + 2]];
        // Rows of 1, 2, 3... vertices, from a towards the edge from b to c.
        for (uint32_t row = 0; row <= cuts; ++row)
            for (uint32_t column = 0; column <= row; ++column) {
                const glm::vec3 weights = glm::vec3(cuts - row, row - column, column) / float(cuts);
                const auto here = uint32_t(mesh.vertices.size());
                mesh.vertices.push_back({glm::mat3(a.position, b.position, c.position) * weights,
                                         glm::mat3(a.normal, b.normal, c.normal) * weights,
                                         {}});
                if (column == 0) continue;
                mesh.indices.insert(mesh.indices.end(), {here - row - 1, here - 1, here});
                if (column < row)
                    mesh.indices.insert(mesh.indices.end(), {here - row - 1, here, here - row});
            }
    }
    return mesh;
}
