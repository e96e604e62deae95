#include "tangents.h"

#include <glm/geometric.hpp>

std::vector<glm::vec3> tangentsOf(const Mesh &mesh) {
    std::vector<glm::vec3> tangents(mesh.vertices.size(), glm::vec3(0));
    for (size_t i = 0; mesh.primitive == Mesh::Triangles && i < mesh.indices.size(); i += 3) {
        const uint32_t *corners = &mesh.indices[i];
        const Vertex &a = mesh.vertices[corners[0]], &b = mesh.vertices[corners[1]],
                     &c = mesh.vertices[corners[2]];
        const glm::vec2 toB = b.uv - a.uv, toC = c.uv - a.uv;
        const glm::vec3 along =
            (b.position - a.position) * toC.y - (c.position - a.position) * toB.y;
        const float winding = toB.x * toC.y < toB.y * toC.x ? -1.0F : 1.0F;
        for (int corner = 0; corner < 3; ++corner) tangents[corners[corner]] += winding * along;
    }
    for (size_t i = 0; i < tangents.size(); ++i) {
        const glm::vec3 &normal = mesh.vertices[i].normal;
        // Where the coordinates do not change, any direction along the surface will do.
        for (const glm::vec3 &guess : {tangents[i], glm::vec3(1, 0, 0), glm::vec3(0, 1, 0)}) {
            tangents[i] = glm::normalize(guess - normal * glm::dot(normal, guess));
            if (std::abs(glm::dot(tangents[i], normal)) < 0.01F) break;
        }
    }
    return tangents;
}
