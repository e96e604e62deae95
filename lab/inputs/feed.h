#pragma once

#include "lab/gl/mesh_buffer.h"
#include "lab/scene/scene.h"
#include "neutral_textures.h"

// One of a pair's programs, or null for fixed function, and how to feed it.
struct PairProgram {
    const Reading &reading;
    NeutralTextures &textures;
    const Program *program;
};

// The one way in which a shader gets its inputs, in the window, `render`, `probe` and `check`.
// Until the end of its scope, OpenGL holds the scene's state for one prop.
class Feed {
  public:
    Feed(const Scene &scene, const glm::mat4 &model, const PairProgram &shader);
    Feed(const Feed &) = delete;
    Feed &operator=(const Feed &) = delete;
    ~Feed() { glUseProgram(0); }

    void draw(const MeshBuffer &mesh) const { mesh.draw(attributes_); }
    void draw(const MeshBuffer &mesh, MeshBuffer::Part part) const { mesh.draw(attributes_, part); }

  private:
    void addAttribute(const Program &program, const Input &input, const std::vector<float> &value);

    SavedState saved_{GL_ENABLE_BIT | GL_POLYGON_BIT | GL_LINE_BIT};
    std::vector<AttributeSource> attributes_;
};
