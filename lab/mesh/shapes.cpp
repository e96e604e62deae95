#include "shapes.h"

#include "teapot.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace {

// A point on the unit circle. A whole turn gives exactly the start, so that seams close.
glm::vec2 circle(float turns) {
    const double angle = glm::two_pi<double>() * (turns - std::floor(turns));
    return {std::cos(angle), std::sin(angle)};
}

Mesh sphere(int detail) {
    Mesh mesh;
    mesh.addGrid({std::max(detail, 3), std::max((detail * 3 + 2) / 5, 2)}, [](glm::vec2 uv) {
        const glm::vec2 round = circle(uv.x), up = circle(uv.y / 2);
        const float radius = uv.y == 1 ? 0 : up.y;
        const glm::vec3 normal(-radius * round.y, -up.x, -radius * round.x); // the seam is behind
        return Vertex{2.0F * normal, normal, uv};
    });
    return mesh;
}

// At detail 8 this is the port's glutSolidTorus(0.8, 1.4, 4, 8), with texture coordinates.
Mesh torus(int detail) {
    Mesh mesh;
    mesh.addGrid({std::max(detail, 3), std::max(detail / 2, 3)}, [](glm::vec2 uv) {
        const glm::vec2 ring = circle(uv.x), tube = circle(uv.y);
        const glm::vec3 normal(ring * tube.x, tube.y);
        return Vertex{glm::vec3(1.4F * ring, 0) + 0.8F * normal, normal, {uv.x * 2, uv.y}};
    });
    return mesh;
}

void addSquare(Mesh &mesh, int detail, glm::vec3 normal, float offset, glm::vec3 halfSize) {
    const glm::vec3 up = normal.y == 0 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -normal.y);
    const glm::vec3 right = glm::cross(up, normal);
    // The texture keeps its shape, and repeats along a side that is longer than the height.
    const glm::vec2 repeats =
        glm::abs(glm::vec2(glm::dot(right, halfSize), glm::dot(up, halfSize))) / halfSize.y;
    mesh.addGrid({detail, detail}, [&](glm::vec2 uv) {
        const glm::vec3 onCube = normal * offset + right * (2 * uv.x - 1) + up * (2 * uv.y - 1);
        return Vertex{onCube * halfSize, normal, uv * repeats};
    });
}

// `offset` is 1 for faces that look outwards, and -1 for faces that look inwards.
Mesh box(int detail, float offset, glm::vec3 halfSize) {
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis)
        for (const float sign : {1.0F, -1.0F}) {
            glm::vec3 normal(0);
            normal[axis] = sign;
            addSquare(mesh, detail, normal, offset, halfSize);
        }
    return mesh;
}

} // namespace

const std::vector<std::string> &shapeNames() {
    static const std::vector<std::string> names = {"teapot", "sphere", "torus",
                                                   "cube",   "plane",  "room"};
    return names;
}

bool isShape(const std::string &name) {
    return std::count(shapeNames().begin(), shapeNames().end(), name) > 0;
}

Mesh shapeMesh(const std::string &name, int detail) {
    if (name == "teapot") return teapotMesh(detail);
    if (name == "sphere") return sphere(detail);
    if (name == "torus") return torus(detail);
    if (name == "cube") return box(detail, 1, glm::vec3(2 / std::sqrt(3.0F)));
    if (name == "room") return box(detail, -1, {6.4, 3.2, 6.4}); // with the camera, at 5, inside
    Mesh plane;
    addSquare(plane, detail, {0, 0, 1}, 0, glm::vec3(2));
    return plane;
}
