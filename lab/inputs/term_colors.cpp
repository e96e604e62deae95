#include "term_colors.h"

#include "naming.h"
#include "roles.h"

#include <algorithm>

namespace {

struct Factors {
    bool strength = false, light = false, color = false;
};

std::string termOf(const Input &input) {
    for (const char *term : {"specular", "diffuse", "ambient"})
        if (input.meaning.has(term)) return term;
    return "";
}

std::string roleFor(const std::string &term, Factors factors) {
    const auto [strength, light, color] = factors;
    if (term == "specular") {
        if (strength) return light ? "specular-product" : "material-specular";
        return light ? "light-specular" : "light-on";
    }
    if (strength && light) return color ? term + "-product" : "light-" + term;
    if (strength) return term + (color ? "-color" : "-strength");
    if (light) return color ? "lit-color" : "light-color";
    return color ? "material-" + term : "light-on";
}

bool isOfLight(const Input &input) {
    return input.meaning.has("light") || input.meaning.has("global");
}

std::vector<Input *> inputsOf(const std::string &term, Reading &reading) {
    std::vector<Input *> inputs;
    for (Input &input : reading.inputs)
        if (!input.isFinal && input.role != nullptr && input.role->family == Role::Color &&
            termOf(input) == term && !input.is("emission") && !input.is("scene-ambient"))
            inputs.push_back(&input);
    return inputs;
}

// Whether the term still shows in this scene. Terms that are not settled yet are plain grey.
bool shows(const std::string &term, const std::vector<std::string> &unsettled, Reading reading,
           TrialStage &stage, const Scene &scene) {
    for (const std::string &each : unsettled)
        for (Input *input : inputsOf(each, reading)) {
            input->role = roleNamed("diffuse-strength");
            input->scale *= each == term ? 0.6F : 0.3F;
        }
    const Shades with = stage.shades(reading, scene);
    for (Input &input : reading.inputs)
        if (input.is("diffuse-strength") && termOf(input) == term) input.scale = 0;
    return meanDifference(with, stage.shades(reading, scene)) > 0.0005;
}

void share(const std::string &term, const std::vector<Input *> &inputs, Factors left) {
    const auto isVector = [](const Input *input) { return input->variable.size() > 1; };
    const auto any = [&](auto test) { return std::any_of(inputs.begin(), inputs.end(), test); };
    const bool hasMaterials = any([&](const Input *i) {
        return isVector(i) && i->meaning.has("material") && !isOfLight(*i);
    });
    const bool hasLights = any([&](const Input *i) { return isVector(i) && isOfLight(*i); });
    // A vector whose name does not say takes the side that is free.
    const auto takesLight = [&](const Input *i) {
        return isOfLight(*i) || (hasMaterials && !hasLights && !i->meaning.has("material"));
    };
    const bool bothSides = any([&](const Input *i) { return isVector(i) && takesLight(i); }) &&
                           any([&](const Input *i) { return isVector(i) && !takesLight(i); });
    const auto scalar = std::find_if_not(inputs.begin(), inputs.end(), isVector);

    for (Input *input : inputs) {
        Factors factors = left;
        if (!isVector(input)) {
            factors = {isOfLight(*input) == isOfLight(**scalar), false, false};
        } else if (bothSides) {
            const bool isLight = takesLight(input);
            factors = {isLight != (term == "specular"), left.light && isLight,
                       left.color && !isLight};
        }
        if (isVector(input) && scalar != inputs.end()) factors.strength = false;
        factors.strength = factors.strength && left.strength;
        input->role = roleNamed(roleFor(term, factors));
        input->why = "name, and what it is multiplied by";
    }
}

// With the light's own ambient beside it, a global one is OpenGL's scene ambient.
void findSceneAmbient(Reading &reading) {
    const std::vector<Input *> inputs = inputsOf("ambient", reading);
    const auto isLightModels = [](const Input *input) {
        return input->meaning.has("light") && input->meaning.has("model");
    };
    const bool lightsHaveOwn = std::any_of(inputs.begin(), inputs.end(), [&](const Input *input) {
        return input->slot >= 0 && !input->meaning.has("global") && !isLightModels(input);
    });
    const bool materialHasOwn = std::any_of(inputs.begin(), inputs.end(), [](const Input *input) {
        return input->meaning.has("material");
    });
    for (Input *input : inputs) {
        const bool isLeftOver =
            materialHasOwn && !input->meaning.has("material") && input->variable.size() > 1;
        const bool standsApart = input->slot < 0 && (input->meaning.has("global") || isLeftOver);
        if (lightsHaveOwn && (standsApart || isLightModels(input)))
            input->role = roleNamed("scene-ambient");
    }
}

Scene withoutColor(Scene scene) {
    Material &material = scene.lighting.material;
    // Not quite 0, which some shaders take to mean "use the texture".
    scene.lighting.color = material.ambient = material.diffuse = glm::vec3(1e-9);
    return scene;
}

// A colour that only tints another is white, or the model's would count twice.
void whitenTints(Reading &reading, TrialStage &stage) {
    const Scene plain = stage.scene(LightKind::Point), black = withoutColor(plain);
    for (Input &input : reading.inputs) {
        if (!input.is("color") || input.isFinal ||
            input.variable.name.find('[') != std::string::npos)
            continue;
        const Reading before = reading;
        input.role = roleNamed("one");
        const auto changes = [&](const Scene &scene) {
            return meanDifference(stage.shades(before, scene), stage.shades(reading, scene)) > 0;
        };
        if (reading.has("color") && changes(plain) && !changes(black))
            input.why = "it tints another colour";
        else
            input.role = roleNamed("color");
    }
}

} // namespace

std::string firstRoleInTerm(const Input &input) {
    const bool isVector = input.variable.size() > 1;
    return roleFor(termOf(input),
                   {true, isVector && (isOfLight(input) || input.meaning.has("product")), false});
}

void shareOutTerms(Reading &reading, TrialStage &stage) {
    findSceneAmbient(reading);
    whitenTints(reading, stage);
    const Scene plain = stage.scene(LightKind::Point);
    const Scene noColor = withoutColor(plain);
    Scene noLight = plain;
    Light &light = noLight.lighting.lights[0];
    light.ambient = light.diffuse = light.specular = glm::vec3(0);

    // The diffuse term goes first, as the others often borrow its colours.
    for (std::vector<std::string> terms = {"diffuse", "specular", "ambient"}; !terms.empty();
         terms.erase(terms.begin())) {
        const std::string &term = terms[0];
        const std::vector<Input *> inputs = inputsOf(term, reading);
        if (inputs.empty()) continue;
        const bool hidden = !shows(term, terms, reading, stage, plain);
        Scene noStrength = plain; // OpenGL's own state may bring that already
        if (term == "ambient") noStrength.lighting.lights[0].ambient = glm::vec3(0);
        if (term == "specular") noStrength.lighting.material.specular = glm::vec3(0);
        share(term, inputs,
              {hidden || shows(term, terms, reading, stage, noStrength),
               hidden || shows(term, terms, reading, stage, noLight),
               hidden || shows(term, terms, reading, stage, noColor)});
    }
}
