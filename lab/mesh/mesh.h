#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>
#include <vector>

struct Vertex {
    glm::vec3 position{0}, normal{0};
    glm::vec2 uv{0};
};

// Triangles, counter-clockwise from the front.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;
    enum Primitive { Triangles, Lines, Points } primitive = Triangles;

    // Adds a grid of cells, each of two triangles. `at` is given coordinates from 0 to 1.
    void addGrid(glm::ivec2 cells, const std::function<Vertex(glm::vec2)> &at);
};
