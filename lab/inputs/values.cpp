#include "values.h"

#include "roles.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace {

// Each light takes the first free slot of the kind that suits it best.
std::vector<int> lightsInSlots(const std::vector<Slot> &slots, const Lighting &lighting) {
    using K = LightKind;
    constexpr K preferences[][4] = {{K::Directional, K::Any, K::Point, K::Spot},
                                    {K::Point, K::Any, K::Spot, K::Directional},
                                    {K::Spot, K::Any, K::Point, K::Directional}};
    std::vector<int> lights(slots.size(), -1);
    for (int light = 0; light < lighting.enabled; ++light) {
        bool placed = false;
        for (const K kind : preferences[size_t(kindOf(lighting.lights.at(light)))])
            for (size_t i = 0; i < slots.size() && !placed; ++i)
                if (slots[i].isUsed && slots[i].kind == kind && lights[i] < 0) {
                    lights[i] = light;
                    placed = true;
                }
    }
    return lights;
}

// Black, and behind the model too, in case the shader has a colour of its own.
Light unusedLight(const Scene &scene) {
    Light light;
    const glm::vec3 away = glm::inverse(scene.view) * glm::vec4(0.05, 0.03, -1, 0);
    light.position = {scene.centre + 1000.0F * away, 1};
    light.spotDirection = -away;
    return light;
}

std::vector<float> fitted(std::vector<float> value, const Situation &situation) {
    const Input &input = situation.input;
    const bool transposed = situation.reading.transposed;
    const size_t size = input.variable.size();
    if (input.variable.kind == Variable::Matrix) {
        const auto side = size_t(std::sqrt(size));
        std::vector<float> part(size);
        for (size_t i = 0; i < size; ++i)
            part[i] = transposed ? value[i % side * 4 + i / side] : value[i / side * 4 + i % side];
        return part;
    }
    if (value.size() == 1) value = {value[0], value[0], value[0], input.is("zero") ? 0.0F : 1.0F};
    value.resize(size, 1);
    const float gap = input.undoesFallOff ? lightGap(situation) : 1;
    for (size_t i = 0; i < std::min<size_t>(size, 3); ++i) value[i] *= input.scale * gap * gap;
    return value;
}

} // namespace

InputValues::InputValues(const Reading &reading, const Scene &scene, const glm::mat4 &model)
    : reading_(reading), scene_(scene), model_(model), view_(scene.view),
      projection_(scene.projection), toSpace_{glm::mat4(1), scene.view, glm::inverse(model)},
      lightInSlot_(lightsInSlots(reading.slots, scene.lighting)) {
    // The shader's world is then the model's own space, or the eye's.
    const glm::mat4 identity(1);
    glm::mat4 &toWorld = toSpace_[size_t(Space::World)];
    if (!reading.hasModel) {
        toWorld = glm::inverse(model);
        view_ = scene.view * std::exchange(model_, identity);
    } else if (!reading.hasView) {
        toWorld = scene.view;
        model_ = std::exchange(view_, identity) * model;
    }
    if (!reading.hasView && !reading.hasModel) projection_ *= std::exchange(view_, identity);
    if (!reading.hasProjection)
        (reading.hasView ? view_ : model_) = projection_ * (reading.hasView ? view_ : model_);
}

int InputValues::slotOf(int light) const {
    const auto slot = std::find(lightInSlot_.begin(), lightInSlot_.end(), light);
    return slot == lightInSlot_.end() ? -1 : int(slot - lightInSlot_.begin());
}

// A count with no kind is of all lights. Otherwise it reaches the last light of its kind.
int InputValues::countFor(const Input &input) const {
    if (reading_.slots.empty()) return scene_.lighting.enabled;
    const LightKind kind = kindOf(input.meaning);
    int count = 0, ofAnyKind = 0;
    bool hasKind = false;
    for (size_t i = 0; i < lightInSlot_.size(); ++i) {
        const bool matches = reading_.slots[i].kind == kind;
        hasKind = hasKind || matches;
        count += matches && lightInSlot_[i] >= 0 ? 1 : 0;
        ofAnyKind += lightInSlot_[i] >= 0 ? 1 : 0;
    }
    return hasKind ? count : ofAnyKind;
}

std::vector<float> InputValues::of(const Input &input) const {
    const Variable &variable = input.variable;
    const auto own = scene_.shaders.uniforms.find(variable.name);
    if (own != scene_.shaders.uniforms.end() && own->second.size() == variable.size())
        return own->second;
    if (input.role == nullptr || !input.role->value) return variable.initial;

    int index = input.slot >= 0 ? lightInSlot_[input.slot] : std::max(input.light, 0);
    if (index >= scene_.lighting.enabled) index = -1;
    const Situation situation{scene_,
                              reading_,
                              input,
                              model_,
                              view_,
                              projection_,
                              toSpace_.at(size_t(input.space)),
                              index >= 0 ? scene_.lighting.lights.at(index) : unusedLight(scene_),
                              index,
                              input.is("light-count") ? countFor(input) : 0};
    return fitted(input.role->value(situation), situation);
}
