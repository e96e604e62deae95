#include "finishing.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <future>
#include <stdexcept>
#include <utility>

namespace {

constexpr float creaseCosine = 0.6428F; // faces that meet at over 50 degrees keep a sharp edge
constexpr size_t busyCorner = 64;       // past this many faces, comparing all with all is too slow

// Shares the work between two threads. It is given the first and the end of each half.
void inHalves(size_t count, const std::function<void(size_t, size_t)> &work) {
    std::future<void> firstHalf = std::async(std::launch::async, work, 0, count / 2);
    work(count / 2, count);
    firstHalf.get();
}

void centreAndScale(std::vector<Vertex> &corners) {
    glm::vec3 low(INFINITY), high(-INFINITY);
    for (const Vertex &corner : corners) {
        low = glm::min(low, corner.position);
        high = glm::max(high, corner.position);
    }
    const glm::dvec3 centre = (glm::dvec3(low) + glm::dvec3(high)) / 2.0;
    double farthestSquared = 0;
    for (const Vertex &corner : corners) {
        const glm::dvec3 offset = glm::dvec3(corner.position) - centre;
        farthestSquared = std::max(farthestSquared, glm::dot(offset, offset));
    }
    const double scale = farthestSquared > 0 ? 2 / std::sqrt(farthestSquared) : 0;
    inHalves(corners.size(), [&](size_t first, size_t end) {
        // Adding zero turns -0 into 0, so that equal places hash alike.
        for (size_t i = first; i < end; ++i)
            corners[i].position =
                glm::vec3((glm::dvec3(corners[i].position) - centre) * scale) + 0.0F;
    });
}

glm::vec3 unitOrZero(const glm::dvec3 &vector) {
    if (vector == glm::dvec3(0)) return glm::vec3(0); // as every normal is, in many files
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector * (1 / length) : glm::dvec3(0);
}

// Projects the texture along the axis that the triangle faces most.
void projectTexture(Vertex *triangle, const glm::vec3 &normal) {
    // With a bias, so that rounding does not decide a face at 45 degrees.
    const glm::vec3 facing = glm::abs(normal) + glm::vec3(1e-3, 0, 2e-3);
    for (Vertex *corner = triangle; corner != triangle + 3; ++corner) {
        const glm::vec3 p = corner->position;
        const glm::vec2 flat = facing.z >= std::max(facing.x, facing.y) ? glm::vec2(p.x, p.y)
                               : facing.x >= facing.y                   ? glm::vec2(-p.z, p.y)
                                                                        : glm::vec2(p.x, -p.z);
        corner->uv = flat / std::sqrt(8.0F) + 0.5F; // a lone square shows the texture once
    }
}

// Gives each corner a unit normal or none, and a texture coordinate. Returns the faces' normals.
std::vector<glm::vec3> finishFaces(std::vector<Vertex> &corners) {
    // Some exporters write one coordinate for the whole model, which is as good as none.
    const bool oneUv = std::all_of(corners.begin(), corners.end(),
                                   [&](const Vertex &v) { return v.uv == corners[0].uv; });
    std::vector<glm::vec3> normals(corners.size() / 3);
    inHalves(normals.size(), [&](size_t first, size_t end) {
        for (size_t face = first; face < end; ++face) {
            Vertex *t = &corners[3 * face];
            normals[face] = unitOrZero(
                glm::cross(t[1].position - t[0].position, t[2].position - t[0].position));
            if (oneUv ||
                std::all_of(t, t + 3, [](const Vertex &v) { return v.uv == glm::vec2(0); }))
                projectTexture(t, normals[face]);
            for (size_t i = 0; i < 3; ++i) t[i].normal = unitOrZero(t[i].normal);
        }
    });
    return normals;
}

void dropEmptyFaces(std::vector<Vertex> &corners, std::vector<glm::vec3> &faceNormals) {
    size_t kept = 0;
    for (size_t face = 0; face < faceNormals.size(); ++face) {
        if (faceNormals[face] == glm::vec3(0)) continue;
        if (kept < face) std::copy_n(&corners[3 * face], 3, &corners[3 * kept]);
        faceNormals[kept++] = faceNormals[face];
    }
    corners.resize(3 * kept);
    faceNormals.resize(kept);
}

uint32_t hashOf(const glm::vec3 &place) {
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis)
        hash = (hash ^ hash >> 29 ^ glm::floatBitsToUint(place[axis])) * 0x9E3779B97F4A7C15;
    return uint32_t(hash >> 32);
}

// For each corner, the next one in the same place. `firsts` has one corner for each place.
struct Places {
    static constexpr uint32_t end = UINT32_MAX;
    std::vector<uint32_t> firsts, next;

    explicit Places(const std::vector<Vertex> &corners) : next(corners.size(), end) {
        std::vector<uint32_t> table(corners.size() * 3 / 2 + 1, end); // open addressing
        const auto slotOf = [&](size_t corner) {
            return size_t(uint64_t(hashOf(corners[corner].position)) * table.size() >> 32);
        };
        for (uint32_t corner = 0; corner < corners.size(); ++corner) {
            // Each lookup would otherwise wait for memory.
            __builtin_prefetch(&table[slotOf(std::min<size_t>(corner + 16, corners.size() - 1))]);
            const glm::vec3 &place = corners[corner].position;
            size_t slot = slotOf(corner);
            while (table[slot] != end && corners[table[slot]].position != place)
                slot = (slot + 1) % table.size();
            if (table[slot] == end)
                firsts.push_back(corner);
            else
                next[table[slot]] = corner;
            table[slot] = corner;
        }
    }

    void cornersAt(size_t place, std::vector<uint32_t> &meeting) const {
        meeting.clear();
        for (uint32_t corner = firsts[place]; corner != end; corner = next[corner])
            meeting.push_back(corner);
    }
};

float angleAt(const std::vector<Vertex> &corners, uint32_t corner) {
    const uint32_t first = corner / 3 * 3;
    const glm::vec3 a = corners[first + (corner + 1) % 3].position - corners[corner].position;
    const glm::vec3 b = corners[first + (corner + 2) % 3].position - corners[corner].position;
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

// Fills in the missing normals of corners that share a place. Weighting each face by its angle
// makes the result the same however the faces were cut into triangles.
void smooth(std::vector<Vertex> &corners, const std::vector<uint32_t> &meeting,
            const std::vector<glm::vec3> &faceNormals, std::vector<float> &weights) {
    weights.clear();
    glm::vec3 lastSum(0), normal(0); // away from a crease, every corner has the same
    for (const uint32_t corner : meeting) {
        if (corners[corner].normal != glm::vec3(0)) continue;
        for (size_t i = weights.size(); i < meeting.size(); ++i)
            weights.push_back(angleAt(corners, meeting[i]));
        const glm::vec3 own = faceNormals[corner / 3];
        glm::vec3 sum(0);
        for (size_t i = 0; i < meeting.size(); i += 1 + meeting.size() / busyCorner)
            if (const glm::vec3 other = faceNormals[meeting[i] / 3];
                glm::dot(own, other) >= creaseCosine)
                sum += weights[i] * other;
        if (std::exchange(lastSum, sum) != sum) normal = unitOrZero(sum);
        corners[corner].normal = sum != glm::vec3(0) ? normal : own;
    }
}

void smoothAll(std::vector<Vertex> &corners, const Places &places,
               const std::vector<glm::vec3> &faceNormals) {
    inHalves(places.firsts.size(), [&](size_t first, size_t end) {
        std::vector<uint32_t> meeting;
        std::vector<float> weights;
        for (size_t place = first; place < end; ++place) {
            places.cornersAt(place, meeting);
            smooth(corners, meeting, faceNormals, weights);
        }
    });
}

// Corners that agree in everything share a vertex.
Mesh joinCorners(const std::vector<Vertex> &corners, const Places &places) {
    Mesh mesh;
    mesh.indices.resize(corners.size());
    mesh.vertices.reserve(places.firsts.size() * 5 / 4); // creases and seams add some
    std::vector<uint32_t> meeting;
    for (size_t place = 0; place < places.firsts.size(); ++place) {
        places.cornersAt(place, meeting);
        const size_t start = mesh.vertices.size();
        for (const uint32_t corner : meeting) {
            const Vertex &vertex = corners[corner];
            size_t index = std::max(start + busyCorner, mesh.vertices.size()) - busyCorner;
            while (index < mesh.vertices.size() && (mesh.vertices[index].normal != vertex.normal ||
                                                    mesh.vertices[index].uv != vertex.uv))
                ++index;
            if (index == mesh.vertices.size()) mesh.vertices.push_back(vertex);
            mesh.indices[corner] = uint32_t(index);
        }
    }
    return mesh;
}

} // namespace

std::string mendInsideOut(std::vector<Vertex> &corners) {
    glm::dvec3 netArea(0); // zero for a closed surface
    double area = 0, volume = 0, agreement = 0;
    for (size_t first = 0; first < corners.size(); first += 3) {
        const glm::dvec3 a = corners[first].position, b = corners[first + 1].position,
                         c = corners[first + 2].position;
        const glm::dvec3 across = glm::cross(b - a, c - a);
        netArea += across;
        area += glm::length(across);
        volume += glm::dot(a, across);
        if (const double along = glm::dot(across, glm::dvec3(corners[first].normal));
            std::isfinite(along))
            agreement += along;
    }
    const bool insideOut =
        glm::length(netArea) < 1e-3 * area && volume < -0.01 * std::pow(area, 1.5);
    if (!insideOut || agreement < 0) return "";
    if (agreement > 0)
        return "its normals point inwards, so only back faces show. Flip them in your modeller, or "
               "try --lesson highlight --two-sided";
    for (size_t first = 0; first < corners.size(); first += 3)
        std::swap(corners[first + 1], corners[first + 2]);
    return "its faces were wound inside out, and have been turned round";
}

Mesh finishedMesh(std::vector<Vertex> corners) {
    centreAndScale(corners);
    std::vector<glm::vec3> faceNormals = finishFaces(corners);
    dropEmptyFaces(corners, faceNormals);
    if (corners.empty()) throw std::runtime_error("it has no faces with any area");

    const Places places(corners);
    smoothAll(corners, places, faceNormals);
    return joinCorners(corners, places);
}
