#include "feed.h"

#include "lab/scene/lighting.h"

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

} // namespace

UniformValues suppliedUniforms(const Settings &settings, const glm::mat4 &model,
                               const glm::mat4 &view, const glm::mat4 &projection) {
    // A direction is as good as a point that is very far away.
    const glm::vec3 light(settings.light);
    const glm::vec3 lightPos =
        settings.light.w == 0 ? 1e5F * glm::normalize(light) : light / settings.light.w;
    return {{"lightPos", floats(lightPos)},
            {"lightColor", floats(settings.lightColor)},
            {"viewPos", floats(glm::vec3(glm::inverse(view)[3]))},
            {"objectColor", floats(settings.color)},
            {"shininess", {settings.shininess}},
            {"termStrengths", floats(termStrengths(settings))},
            {"time", {settings.time}},
            {"model", floats(model)},
            {"view", floats(view)},
            {"projection", floats(projection)},
            {"normalMatrix", floats(glm::transpose(glm::inverse(glm::mat3(model))))}};
}

bool isSettable(const Uniform &uniform) {
    return uniform.kind == Uniform::Float || uniform.kind == Uniform::Integer;
}

bool isSupplied(const Uniform &uniform) {
    static const UniformValues supplied = suppliedUniforms({});
    return supplied.count(uniform.name) > 0 && fits(supplied.at(uniform.name), uniform);
}

std::vector<float> valueOf(const Uniform &uniform, const Settings &settings,
                           const UniformValues &supplied) {
    const auto own = settings.uniforms.find(uniform.name);
    if (own != settings.uniforms.end() && own->second.size() == uniform.initial.size())
        return own->second;
    std::vector<float> value = isSupplied(uniform) ? supplied.at(uniform.name) : uniform.initial;
    value.resize(uniform.initial.size(), 1);
    return value;
}
