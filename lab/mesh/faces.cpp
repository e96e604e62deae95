#include "faces.h"

#include <GL/glu.h> // for its tessellator, which needs no context
#include <glm/geometric.hpp>

#include <cmath>
#include <deque>
#include <memory>
#include <stdexcept>

namespace {

glm::dvec3 placeOf(const std::vector<Vertex> &face, size_t corner) {
    return glm::dvec3(face[corner % face.size()].position) - glm::dvec3(face[0].position);
}

glm::dvec3 areaNormal(const std::vector<Vertex> &face) {
    glm::dvec3 sum(0);
    for (size_t i = 1; i + 1 < face.size(); ++i)
        sum += glm::cross(placeOf(face, i), placeOf(face, i + 1));
    return sum;
}

// A fan from the first corner covers the face exactly if none of its triangles is flipped, and the
// outline always bends the same way.
bool isConvex(const std::vector<Vertex> &face, const glm::dvec3 &normal) {
    for (size_t i = 0; i < face.size(); ++i) {
        const glm::dvec3 a = placeOf(face, i), b = placeOf(face, i + 1), c = placeOf(face, i + 2);
        if (glm::dot(glm::cross(b - a, c - b), normal) < 0 ||
            glm::dot(glm::cross(a, b), normal) < 0)
            return false;
    }
    return true;
}

struct Tessellation {
    std::vector<Vertex> &corners;
    std::deque<Vertex> crossings{}; // a deque keeps their addresses

    static void GLAPIENTRY emit(const Vertex *vertex, Tessellation *self) {
        self->corners.push_back(*vertex);
    }
    static void GLAPIENTRY cross(const GLdouble place[3], const Vertex *const from[4],
                                 const GLfloat weights[4], Vertex **made, Tessellation *self) {
        Vertex &vertex = self->crossings.emplace_back();
        vertex.position = {place[0], place[1], place[2]};
        for (int i = 0; i < 4 && from[i] != nullptr; ++i) {
            vertex.normal += weights[i] * from[i]->normal;
            vertex.uv += weights[i] * from[i]->uv;
        }
        *made = &vertex;
    }
};

void triangulate(const std::vector<Vertex> &face, std::vector<Vertex> &corners) {
    for (const Vertex &vertex : face)
        for (int axis = 0; axis < 3; ++axis)
            if (!std::isfinite(vertex.position[axis]))
                throw std::runtime_error("a coordinate is not a finite number");
    const glm::dvec3 normal = face.size() > 3 ? areaNormal(face) : glm::dvec3(0);
    if (face.size() <= 3 || isConvex(face, normal)) {
        for (size_t i = 1; i + 1 < face.size(); ++i)
            corners.insert(corners.end(), {face[0], face[i], face[i + 1]});
        return;
    }

    // The tessellator's time grows with the square of a jagged face's size.
    if (face.size() > 10'000)
        throw std::runtime_error("a concave face is over the limit of 10,000 corners");
    using Callback = void(GLAPIENTRY *)();
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> tess(gluNewTess(),
                                                                        gluDeleteTess);
    gluTessCallback(tess.get(), GLU_TESS_VERTEX_DATA,
                    reinterpret_cast<Callback>(Tessellation::emit));
    gluTessCallback(tess.get(), GLU_TESS_COMBINE_DATA,
                    reinterpret_cast<Callback>(Tessellation::cross));
    gluTessCallback(tess.get(), GLU_TESS_EDGE_FLAG,
                    [] {}); // asking for edge flags rules out strips
    gluTessNormal(tess.get(), normal.x, normal.y, normal.z);

    Tessellation result{corners};
    gluTessBeginPolygon(tess.get(), &result);
    gluTessBeginContour(tess.get());
    for (const Vertex &vertex : face) {
        glm::dvec3 place = vertex.position;
        gluTessVertex(tess.get(), &place.x, const_cast<Vertex *>(&vertex));
    }
    gluTessEndContour(tess.get());
    gluTessEndPolygon(tess.get());
}

} // namespace

void requireWithinLimit(uint64_t triangles) {
    if (triangles > 5'000'000) throw std::runtime_error("over the limit of 5,000,000 triangles");
}

void Faces::expect(uint64_t triangles) {
    expected_ += triangles;
    requireWithinLimit(expected_);
}

void Faces::add(const std::vector<Corner> &face) {
    if (face.size() < 3) {
        ignored.insert("points and lines");
        return;
    }
    // Floats would lose the detail of a surveyed model that lies kilometres from the origin.
    if (!origin_) origin_ = face[0].position;
    if (corners.empty()) corners.reserve(3 * expected_);
    face_.clear();
    for (const Corner &corner : face)
        face_.push_back({corner.position - *origin_, corner.normal, corner.uv});
    triangulate(face_, corners);
}
