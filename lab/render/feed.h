#pragma once

#include "lab/gl/uniforms.h"
#include "lab/scene/settings.h"

#include <glm/mat4x4.hpp>

// The uniforms that the lab fills in by name, for any shader that declares them.
UniformValues suppliedUniforms(const Settings &settings, const glm::mat4 &model = glm::mat4(1),
                               const glm::mat4 &view = glm::mat4(1),
                               const glm::mat4 &projection = glm::mat4(1));

bool isSettable(const Uniform &uniform); // by --uniform and the panel
bool isSupplied(const Uniform &uniform);

// From --uniform, or else from the lab, or else as the shader declares it.
std::vector<float> valueOf(const Uniform &uniform, const Settings &settings,
                           const UniformValues &supplied);
