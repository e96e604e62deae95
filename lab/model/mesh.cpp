#include "mesh.h"

void Mesh::addGrid(glm::ivec2 cells, const std::function<Vertex(glm::vec2)> &at) {
    const auto first = uint32_t(vertices.size()), stride = uint32_t(cells.x + 1);
    for (int y = 0; y <= cells.y; ++y)
        for (int x = 0; x <= cells.x; ++x)
            vertices.push_back(at(glm::vec2(x, y) / glm::vec2(cells)));
    for (int y = 0; y < cells.y; ++y)
        for (int x = 0; x < cells.x; ++x) {
            const uint32_t low = first + y * stride + x, high = low + stride;
            indices.insert(indices.end(), {low, low + 1, high + 1, low, high + 1, high});
        }
}
