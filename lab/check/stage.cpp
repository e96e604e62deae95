#include "stage.h"

#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>

namespace {

// A unit vector that leans away from +z, as far as `degrees` at the edge of the square.
glm::vec3 leaning(glm::vec2 square, float degrees) {
    const glm::vec2 disc =
        square * glm::sqrt(1.0F - glm::vec2(square.y * square.y, square.x * square.x) / 2.0F);
    const float angle = glm::length(disc) * glm::radians(degrees);
    return {angle > 0 ? glm::normalize(disc) * std::sin(angle) : disc, std::cos(angle)};
}

// Corners lie on the corners of pixels, and no edge meets a pixel's centre, so rounding under a
// pose cannot give a pixel to another triangle.
Vertex hillsAt(glm::vec2 uv) {
    const glm::vec2 square = 2.0F * uv - 1.0F;
    const float depth = 8 + 3 * std::sin(7 * uv.x + 1) * std::cos(5 * uv.y);
    return {glm::vec3(square * std::tan(glm::radians(15.0F)), -1) * depth, leaning(square, 125),
            uv};
}

} // namespace

int pictureSide(Surface surface) {
    return std::array{96, 96, 96, 96, 32, 40, 64, 48}.at(size_t(surface));
}

int middlePixel(Surface surface) {
    return pictureSide(surface) * (pictureSide(surface) + 1) / 2;
}

Mesh surfaceMesh(Surface surface) {
    Mesh mesh;
    const glm::ivec2 cells[] = {{16, 16}, {1, 1},   {1, 1},   {48, 48},
                                {4, 8},   {16, 16}, {32, 32}, {1, 1}};
    mesh.addGrid(cells[int(surface)], [&](glm::vec2 uv) {
        const glm::vec2 square = 2.0F * uv - 1.0F;
        const glm::vec3 onWall = stageCentre + glm::vec3(2.0F * square, 0),
                        normal = leaning(square, 65);
        switch (surface) {
        case Surface::Ball: return Vertex{stageCentre + 2.0F * normal, leaning(square, 165), uv};
        case Surface::Sample:
        case Surface::Dome: return Vertex{stageCentre + 2.0F * normal, normal, uv};
        case Surface::Facets: return Vertex{onWall, normal, uv};
        case Surface::Bowl:
            return Vertex{nearLight + 3.0F * leaning(square, 25) * glm::vec3(1, 1, -1), normal, uv};
        case Surface::Slope:
            return Vertex{glm::vec3(square / 4.0F, -1) * (8 + 3 * square.x), {0, 0, 1}, uv};
        case Surface::Hills: return hillsAt(uv);
        default: return Vertex{onWall, {0, 0, 1}, uv};
        }
    });
    return mesh;
}

glm::mat4 stageProjection() {
    return glm::perspective(glm::radians(30.0F), 1.0F, 4.0F, 12.0F);
}

glm::mat4 poseMatrix(Pose pose) {
    const glm::mat4 identity(1), moved = glm::translate(identity, {1.5, -1, -6});
    if (pose == Pose::None) return identity;
    if (pose == Pose::Moved) return moved;
    if (pose == Pose::Widened) return glm::scale(identity, {2.2, 0.5, 1});
    if (pose == Pose::Shrunk) return glm::scale(poseMatrix(Pose::Turned), glm::vec3(0.4));
    if (pose == Pose::Turned) return glm::rotate(moved, 1.1F, {0.5, -0.8, 0.3});

    // A shader that wrongly transforms the light is then not blamed for its normals.
    const glm::vec3 across = glm::normalize(glm::cross(sunDirection, {0, 0, 1}));
    const glm::mat4 axes(glm::mat3(across, glm::cross(sunDirection, across), sunDirection));
    const glm::mat4 alongZ = glm::rotate(glm::translate(identity, {0, 0, -3}), 1.0F, {0, 0, 1});
    return axes * glm::scale(alongZ, {0.45, 2.2, 1}) * glm::transpose(axes);
}

glm::mat4 cameraMatrix(Pose pose) {
    if (pose == Pose::None || pose == Pose::Widened) return glm::mat4(1);
    const glm::mat4 moved = glm::translate(glm::mat4(1), {-2, 1.2, -3});
    return pose == Pose::Moved ? moved : glm::rotate(moved, 0.7F, {0.6, -0.7, -0.2});
}

Mesh posed(Mesh mesh, Pose pose) {
    const glm::mat4 matrix = poseMatrix(pose), inverse = glm::inverse(matrix);
    for (Vertex &vertex : mesh.vertices) {
        vertex.position = inverse * glm::vec4(vertex.position, 1);
        // Of unit length after gl_NormalMatrix, so that never normalising is a different fault.
        vertex.normal = glm::transpose(glm::mat3(matrix)) * vertex.normal;
        if (pose == Pose::Shrunk) vertex.normal = glm::normalize(vertex.normal);
    }
    return mesh;
}
