#include "feed.h"

#include "light_state.h"

#include <glm/gtc/type_ptr.hpp>

namespace {

template <class Value>
std::vector<float> floats(const Value &value) {
    return {glm::value_ptr(value), glm::value_ptr(value) + sizeof(Value) / sizeof(float)};
}

// A vec3 may be declared as a vec4, and then ends in 1.
bool fits(const std::vector<float> &value, const Uniform &uniform) {
    const bool widened =
        value.size() == 3 && uniform.initial.size() == 4 && uniform.kind == Uniform::Float;
    return value.size() == uniform.initial.size() || widened;
}

UniformValues namedValues(const Scene &scene, const glm::mat4 &model) {
    // A direction is as good as a point that is very far away.
    const glm::vec4 light = scene.lighting.lights[0].position;
    const glm::vec3 lightPos = light.w == 0 ? 1e5F * glm::normalize(light) : light / light.w;
    return {{"lightPos", floats(lightPos)},
            {"lightColor", floats(scene.lightColor)},
            {"viewPos", floats(glm::vec3(glm::inverse(scene.view)[3]))},
            {"objectColor", floats(scene.lighting.color)},
            {"shininess", {scene.lighting.material.shininess}},
            {"termStrengths", floats(scene.termStrengths)},
            {"time", {scene.time}},
            {"model", floats(model)},
            {"view", floats(scene.view)},
            {"projection", floats(scene.projection)},
            {"normalMatrix", floats(glm::transpose(glm::inverse(glm::mat3(model))))}};
}

} // namespace

Feed::Feed(const Scene &scene, const glm::mat4 &model, const PairProgram &shader) {
    glViewport(scene.viewport.x, scene.viewport.y, scene.viewport.z, scene.viewport.w);
    glScissor(scene.visible.x, scene.visible.y, scene.visible.z, scene.visible.w);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(scene.projection));
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(glm::value_ptr(scene.view));
    applyLighting(scene.lighting);
    glLoadMatrixf(glm::value_ptr(scene.view * model));
    glFrontFace(glm::determinant(model) < 0 ? GL_CW : GL_CCW); // a mirror turns the winding round
    if (shader.program == nullptr) return;

    shader.program->bind();
    for (const Uniform &uniform : shader.pair.uniforms())
        setUniform(*shader.program, uniform, valueOf(uniform, scene, model));
}

bool isSettable(const Uniform &uniform) {
    return uniform.kind == Uniform::Float || uniform.kind == Uniform::Integer;
}

bool isFedByName(const Uniform &uniform) {
    static const UniformValues named = namedValues({}, glm::mat4(1));
    return named.count(uniform.name) > 0 && fits(named.at(uniform.name), uniform);
}

std::vector<float> valueOf(const Uniform &uniform, const Scene &scene, const glm::mat4 &model) {
    const auto own = scene.shaders.uniforms.find(uniform.name);
    if (own != scene.shaders.uniforms.end() && own->second.size() == uniform.initial.size())
        return own->second;
    std::vector<float> value =
        isFedByName(uniform) ? namedValues(scene, model).at(uniform.name) : uniform.initial;
    value.resize(uniform.initial.size(), 1);
    return value;
}
