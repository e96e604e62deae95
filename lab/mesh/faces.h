#pragma once

#include "mesh.h"

#include <optional>
#include <set>
#include <string>

// A corner of a face as a file gives it. A normal or coordinate that it lacks is zero.
struct Corner {
    glm::dvec3 position{0}, normal{0};
    glm::dvec2 uv{0};
};

void requireWithinLimit(uint64_t triangles); // throws past it

// Collects a model file's faces as loose triangles.
class Faces {
  public:
    // Call this before adding them. It throws past the limit.
    void expect(uint64_t triangles);
    // The face may be concave, or cross itself. Throws if a coordinate is not finite.
    void add(const std::vector<Corner> &face);

    std::vector<Vertex> corners;   // three for each triangle
    std::set<std::string> ignored; // what else the file holds, such as "vertex colours"

  private:
    uint64_t expected_ = 0;
    std::optional<glm::dvec3> origin_;
    std::vector<Vertex> face_;
};
