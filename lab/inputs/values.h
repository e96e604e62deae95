#pragma once

#include "lab/scene/scene.h"
#include "reading.h"

// What each input is fed, for one prop of a scene.
class InputValues {
  public:
    InputValues(const Reading &reading, const Scene &scene, const glm::mat4 &model = glm::mat4(1));

    // From --uniform, or else from its role, or else as the shader declares it.
    std::vector<float> of(const Input &input) const;

    // The shader's light that the scene's light went to, or -1.
    int slotOf(int light) const;

  private:
    int countFor(const Input &input) const;

    const Reading &reading_;
    const Scene &scene_;
    glm::mat4 model_, view_, projection_; // as the shader has them
    std::array<glm::mat4, 3> toSpace_;    // from the scene's world, for each Space
    std::vector<int> lightInSlot_;        // -1 for none
};
