#include "objects.h"

#include <glm/common.hpp>

#include <array>
#include <cstddef>

Texture::Texture(const Image &image, GLint minFilter, GLint magFilter) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    const glm::ivec2 size = glm::min(image.size, limit);
    const Image shrunk = size == image.size ? Image() : resized(image, size);
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minFilter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magFilter);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (size == image.size ? image : shrunk).pixels.data());
    if (minFilter != GL_LINEAR && minFilter != GL_NEAREST) glGenerateMipmap(GL_TEXTURE_2D);
}

MeshBuffer::MeshBuffer(const Mesh &mesh)
    : indexCount_(GLsizei(mesh.indices.size())),
      primitive_(std::array{GL_TRIANGLES, GL_LINES, GL_POINTS}.at(mesh.primitive)) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(mesh.vertices.size() * sizeof(Vertex)),
                 mesh.vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(mesh.indices.size() * sizeof(uint32_t)),
                 mesh.indices.data(), GL_STATIC_DRAW);
    // Arrays in plain memory work only while no buffer is bound.
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
}

void MeshBuffer::draw() const {
    // With a buffer bound, OpenGL takes a pointer to mean an offset into it.
    const auto offset = [](size_t bytes) {
        return reinterpret_cast<const void *>(bytes); // NOLINT(performance-no-int-to-ptr)
    };
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_TEXTURE_COORD_ARRAY})
        glEnableClientState(array);
    glVertexPointer(3, GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, position)));
    glNormalPointer(GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, normal)));
    glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), offset(offsetof(Vertex, uv)));
    glDrawElements(primitive_, indexCount_, GL_UNSIGNED_INT, nullptr);
    glPopClientAttrib();
}
