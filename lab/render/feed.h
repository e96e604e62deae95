#pragma once

#include "lab/gl/objects.h"
#include "lab/scene/scene.h"

// One of a pair's programs, or null for fixed function.
struct PairProgram {
    const Pair &pair;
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

    void draw(const MeshBuffer &mesh) const { mesh.draw(); }

  private:
    SavedState saved_{GL_ENABLE_BIT | GL_POLYGON_BIT | GL_LINE_BIT};
};

bool isSettable(const Uniform &uniform); // by --uniform and the panel
bool isFedByName(const Uniform &uniform);

// From --uniform, or else from the scene, or else as the shader declares it.
std::vector<float> valueOf(const Uniform &uniform, const Scene &scene,
                           const glm::mat4 &model = glm::mat4(1));
