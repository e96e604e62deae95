#include "mesh_buffer.h"

#include "context.h"
#include "lab/mesh/tangents.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace {

using Frame = std::array<glm::vec4, 3>; // as Normal4, Tangent and Bitangent

template <class Element>
void upload(GLenum target, GLuint buffer, const std::vector<Element> &elements) {
    glBindBuffer(target, buffer);
    glBufferData(target, GLsizeiptr(elements.size() * sizeof(Element)), elements.data(),
                 GL_STATIC_DRAW);
    glBindBuffer(target, 0); // arrays in plain memory work only while no buffer is bound
}

// With a buffer bound, OpenGL takes a pointer to mean an offset into it.
const void *offset(size_t bytes) {
    return reinterpret_cast<const void *>(bytes); // NOLINT(performance-no-int-to-ptr)
}

const std::array<const void *, 3> fields = {offset(offsetof(Vertex, position)),
                                            offset(offsetof(Vertex, normal)),
                                            offset(offsetof(Vertex, uv))};

} // namespace

MeshBuffer::MeshBuffer(Mesh mesh) : mesh_(std::move(mesh)) {
    upload(GL_ARRAY_BUFFER, vertices_, mesh_.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh_.indices);
}

void MeshBuffer::bindFrames() const {
    if (!std::exchange(hasFrames_, true)) {
        std::vector<Frame> frames;
        for (const glm::vec3 &tangent : tangentsOf(mesh_)) {
            const glm::vec3 &normal = mesh_.vertices[frames.size()].normal;
            frames.push_back({{{normal, 0}, {tangent, 1}, {glm::cross(normal, tangent), 0}}});
        }
        upload(GL_ARRAY_BUFFER, frames_, frames);
    }
    glBindBuffer(GL_ARRAY_BUFFER, frames_);
}

void MeshBuffer::draw(const std::vector<AttributeSource> &attributes, Part part) const {
    using Source = AttributeSource;
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof(Vertex), fields[Source::Position]);
    glEnableClientState(GL_NORMAL_ARRAY);
    glNormalPointer(GL_FLOAT, sizeof(Vertex), fields[Source::Normal]);
    glClientActiveTexture(normalUnit);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexCoordPointer(3, GL_FLOAT, sizeof(Vertex), fields[Source::Normal]);
    glClientActiveTexture(GL_TEXTURE0);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), fields[Source::TexCoord]);

    std::vector<glm::vec4> copies;
    for (const auto &[location, stream, constant] : attributes) {
        if (stream <= Source::TexCoord) {
            glBindBuffer(GL_ARRAY_BUFFER, vertices_);
            glVertexAttribPointer(location, stream == Source::TexCoord ? 2 : 3, GL_FLOAT, GL_FALSE,
                                  sizeof(Vertex), fields.at(stream));
        } else if (stream != Source::Constant) {
            bindFrames();
            glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(Frame),
                                  offset((stream - Source::Normal4) * sizeof(glm::vec4)));
        } else if (location == 0) { // it stands for gl_Vertex, and so must be an array
            copies.assign(mesh_.vertices.size(), constant);
            glBindBuffer(GL_ARRAY_BUFFER, 0);
            glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, 0, copies.data());
        } else {
            glVertexAttrib4fv(location, &constant.x);
            continue;
        }
        glEnableVertexAttribArray(location);
    }

    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    const Mesh::Primitive primitive = part.count == 1 ? Mesh::Points : mesh_.primitive;
    // A software renderer keeps hundreds of bytes for each triangle until it has drawn them.
    constexpr size_t batch = size_t(3) * 10'000, batchesInHand = 4;
    for (size_t done = 0; done < part.count; done += batch) {
        if (done > 0 && rendersInSoftware()) {
            glFlush(); // so that it draws one batch while it transforms the next
            if (done % (batchesInHand * batch) == 0) glFinish();
        }
        glDrawElements(std::array{GL_TRIANGLES, GL_LINES, GL_POINTS}.at(primitive),
                       GLsizei(std::min(batch, part.count - done)), GL_UNSIGNED_INT,
                       offset((part.first + done) * sizeof(uint32_t)));
    }
    glPopClientAttrib();
}
