#include "recipe.h"

#include "lab/inputs/roles.h"

#include <algorithm>

namespace {

constexpr size_t mostDials = 40;

bool scalesLight(const Input &input) {
    return input.role != nullptr && (input.role->family == Role::Color ||
                                     input.is("light-distance") || input.is("light-power"));
}

std::vector<Dial> builtInDials(const Pair &pair) {
    using V = glm::vec3 &;
    const auto dial = [](const char *name, const char *role, V (*state)(Lighting &, int)) {
        return Dial{name, role, nullptr, -1, state};
    };
    std::vector<Dial> dials;
    if (pair.reads("gl_Color"))
        dials.push_back(dial("gl_Color", "color", [](Lighting &l, int) -> V { return l.color; }));
    if (pair.reads(".diffuse") || pair.reads(".specular") || pair.reads(".ambient"))
        dials.insert(dials.end(),
                     {dial("gl_LightSource[i].ambient", "light-ambient",
                           [](Lighting &l, int i) -> V { return l.lights.at(i).ambient; }),
                      dial("gl_LightSource[i].diffuse", "light-diffuse",
                           [](Lighting &l, int i) -> V { return l.lights.at(i).diffuse; }),
                      dial("gl_LightSource[i].specular", "light-specular",
                           [](Lighting &l, int i) -> V { return l.lights.at(i).specular; }),
                      dial("gl_FrontMaterial.ambient", "material-ambient",
                           [](Lighting &l, int) -> V { return l.material.ambient; }),
                      dial("gl_FrontMaterial.diffuse", "material-diffuse",
                           [](Lighting &l, int) -> V { return l.material.diffuse; }),
                      dial("gl_FrontMaterial.specular", "material-specular",
                           [](Lighting &l, int) -> V { return l.material.specular; })});
    return dials;
}

// Another light's inputs are left out, so that using them is a disagreement.
std::vector<Dial> dialsOf(const Subject &subject, int slot, int light) {
    std::vector<Dial> dials = builtInDials(subject.pair);
    for (const Input &input : subject.reading.inputs) {
        const std::string &name = input.variable.name;
        const bool isThisLights =
            input.slot >= 0 ? input.slot == slot : input.light < 0 || input.light == light;
        if (!scalesLight(input) || !isThisLights || dials.size() >= mostDials) continue;
        if (input.is("term-strengths"))
            dials.insert(dials.end(), {{name + ".x", "ambient-strength", &input, 0},
                                       {name + ".y", "diffuse-strength", &input, 1},
                                       {name + ".z", "material-specular", &input, 2}});
        else
            dials.push_back({name, input.role->name, &input});
    }
    return dials;
}

Trial halved(Trial trial, const Dial &dial, int light) {
    if (dial.input == nullptr) {
        dial.state(trial.lighting, light) *= 0.5F;
        return trial;
    }
    std::vector<float> &value = trial.uniforms.at(dial.input->variable.name);
    for (int i = 0; i < std::min(int(value.size()), 3); ++i)
        value[i] *= dial.component < 0 || dial.component == i ? 0.5F : 1;
    return trial;
}

} // namespace

glm::vec3 Dial::valueIn(Lighting lighting, const InputValues &values, int light) const {
    if (input == nullptr) return state(lighting, light);
    const std::vector<float> value = values.of(*input);
    if (component >= 0 || value.size() < 3) return glm::vec3(value.at(std::max(component, 0)));
    return {value[0], value[1], value[2]};
}

bool Dial::isLightColor() const {
    if (input == nullptr) return isOf("light-");
    // With no colour for the light, the material's input is given both.
    return input->variable.size() > 2 && component < 0 &&
           (role == "light-color" || input->slot >= 0 || input->meaning.has("light") ||
            input->meaning.has("product"));
}

bool Dial::isModelColor() const {
    return !isLightColor() && (role == "color" || role == "lit-color" || isOf("diffuse")) &&
           (input == nullptr || (input->variable.size() > 2 && component < 0));
}

glm::vec3 Recipe::valueIn(const Lighting &lighting, const InputValues &values, int light) const {
    glm::vec3 value = base;
    for (const auto &[dial, was, power] : factors) {
        const glm::vec3 change = dial.valueIn(lighting, values, light) / was;
        value *= power < 1 ? 1 - power + power * change : glm::pow(change, glm::vec3(power));
    }
    return value;
}

glm::vec3 Recipe::constant() const {
    glm::vec3 value = base;
    for (const auto &[dial, was, power] : factors) {
        const glm::vec3 factor = was / (dial.input != nullptr ? dial.input->scale : 1);
        value /= glm::pow(factor, glm::vec3(power));
    }
    return value;
}

const Dial *Recipe::find(const std::function<bool(const Dial &)> &test) const {
    for (const Factor &factor : factors)
        if (test(factor.dial)) return &factor.dial;
    return nullptr;
}

Trial withColorsHeld(const Subject &subject, Trial trial) {
    const Scene scene = subject.sceneFor(trial);
    const InputValues values(subject.reading, scene);
    for (const Input &input : subject.reading.inputs)
        if (scalesLight(input)) trial.uniforms[input.variable.name] = values.of(input);
    return trial;
}

void findFactors(const Subject &subject, const Trial &trial, int light,
                 const std::vector<Recipe *> &recipes,
                 const std::function<std::vector<double>(const Trial &)> &sizes) {
    const Scene scene = subject.sceneFor(trial);
    const InputValues values(subject.reading, scene);
    const Trial held = withColorsHeld(subject, trial);
    const std::vector<double> before = sizes(held);
    for (const Dial &dial : dialsOf(subject, values.slotOf(light), light)) {
        const glm::vec3 base = dial.valueIn(scene.lighting, values, light);
        if (std::min({base.r, base.g, base.b}) <= 0) continue;
        const std::vector<double> after = sizes(halved(held, dial, light));
        for (size_t i = 0; i < recipes.size(); ++i) {
            const double left = after[i] / before[i];
            if (before[i] <= 0 || left <= 0 || std::abs(left - 1) < 0.004) continue;
            const double power = left > 0.5 ? 2 * (1 - left) : -std::log2(left);
            const bool isWhole = std::abs(power - std::round(power)) < 0.008;
            recipes[i]->factors.push_back({dial, base, float(isWhole ? std::round(power) : power)});
        }
    }
}
