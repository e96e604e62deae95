#include "mesh.h"

void Mesh::addGrid(glm::ivec2 cells, const std::function<Vertex(glm::vec2)> &at) {
    const auto first = uint32_t(vertices.size()), stride = uint32_t(cells.x + 1);
    for (int y = 0; y <= cells.y; ++y)
        for (int x = 0; x <= cells.x; ++x)
            vertices.push_back(at(glm::vec2(x, y) / glm::vec2(cells)));
    for (int y = 0; y < cells.y; ++y)
        for (int x = 0; x < cells.x; ++x) {
            const uint32_t low = first + y * stride + x, high = low + stride;
            // A sphere's poles squeeze an edge to a point, and a wireframe would show such a
            // triangle through the surface.
            if (vertices[low].position != vertices[low + 1].position)
                indices.insert(indices.end(), {low, low + 1, high + 1});
            if (vertices[high].position != vertices[high + 1].position)
                indices.insert(indices.end(), {low, high + 1, high});
        }
}
