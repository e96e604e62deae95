#pragma once

#include "lab/mesh/mesh.h"
#include "objects.h"

#include <glm/vec4.hpp>

// What a shader's own attribute reads.
struct AttributeSource {
    // Normal4 has a w of 0, where OpenGL would fill in a 1.
    enum Stream { Position, Normal, TexCoord, Normal4, Tangent, Bitangent, Constant };

    GLint location;
    Stream stream;
    glm::vec4 constant{0};
};

class MeshBuffer {
  public:
    // The normals also stand in this unit's coordinates. NVIDIA's driver cannot give a program both
    // gl_Normal and an attribute of its own at location 2.
    static constexpr GLenum normalUnit = GL_TEXTURE6;

    explicit MeshBuffer(Mesh mesh);

    const Mesh &mesh() const { return mesh_; }
    // Some of the mesh's indices. A single one is drawn as a point.
    struct Part {
        size_t first, count;
    };
    // The built-in attributes are always fed.
    void draw(const std::vector<AttributeSource> &attributes = {}) const {
        draw(attributes, {0, mesh_.indices.size()});
    }
    void draw(const std::vector<AttributeSource> &attributes, Part part) const;

  private:
    void bindFrames() const;

    Mesh mesh_;
    GlName vertices_{glGenBuffers, glDeleteBuffers}, indices_{glGenBuffers, glDeleteBuffers};
    GlName frames_{glGenBuffers, glDeleteBuffers}; // few shaders want these, so they wait for one
    mutable bool hasFrames_ = false;
};
