#include "roles.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace {

using S = const Situation &;
using Numbers = std::vector<float>;

Numbers numbersOf(float value) {
    return {value};
}
Numbers numbersOf(const glm::vec3 &value) {
    return {value.x, value.y, value.z, 1};
}
template <class Value>
Numbers numbersOf(const Value &value) {
    return {glm::value_ptr(value), glm::value_ptr(value) + sizeof(Value) / sizeof(float)};
}

template <class Function>
Role role(Role::Family family, const std::string &name, const std::string &flags, Function value) {
    return {name, family, flags, [value](S s) { return numbersOf(value(s)); }};
}

Role constant(const std::string &name, float value) {
    return role(Role::Value, name, "", [value](S) { return value; });
}

glm::mat4 inverseTranspose(const glm::mat4 &matrix) {
    return glm::transpose(glm::inverse(glm::mat3(matrix)));
}

void addMatrices(std::vector<Role> &all) {
    const std::pair<std::string, glm::mat4 (*)(S)> products[] = {
        {"model", [](S s) { return s.model; }},
        {"view", [](S s) { return s.view; }},
        {"projection", [](S s) { return s.projection; }},
        {"model-view", [](S s) { return s.view * s.model; }},
        {"view-projection", [](S s) { return s.projection * s.view; }},
        {"model-view-projection", [](S s) { return s.projection * s.view * s.model; }}};
    for (const auto &[name, product] : products)
        all.insert(all.end(), {role(Role::Matrix, name, "", product),
                               role(Role::Matrix, name + "-inverse", "",
                                    [of = product](S s) { return glm::inverse(of(s)); }),
                               role(Role::Matrix, name + "-inverse-transpose", "",
                                    [of = product](S s) { return inverseTranspose(of(s)); })});
    all.insert(all.end(),
               {role(Role::Matrix, "normal-matrix", "",
                     [](S s) {
                         return inverseTranspose(s.input.space == Space::Eye ? s.view * s.model
                                                                             : s.model);
                     }),
                role(Role::Matrix, "identity", "", [](S) { return glm::mat4(1); }),
                // Every point lands in the middle of the shadow map, in front of its white.
                role(Role::Matrix, "no-shadow", "", [](S) {
                    return glm::mat4({}, {}, {}, {0.5, 0.5, 0.5, 1});
                })});
}

glm::vec3 toLight(S s) {
    const glm::vec3 offset = glm::vec3(s.light.position) - s.scene.centre * s.light.position.w;
    return offset == glm::vec3(0) ? glm::vec3(0, 0, 1) : glm::normalize(offset);
}

glm::vec3 axisOf(S s) {
    return s.light.spotCutoff < 180 ? s.light.spotDirection : -toLight(s);
}

glm::vec4 directionIn(S s, const glm::vec3 &world) {
    return glm::normalize(s.toSpace * glm::vec4(world, 0));
}

glm::vec4 lightInWorld(S s) {
    if (s.light.position.w != 0) return s.light.position / s.light.position.w;
    return {s.scene.centre + toLight(s) * s.reading.sunDistance, 1};
}

float lightDistance(S s) {
    return glm::distance(glm::vec3(lightInWorld(s)), s.scene.centre);
}

glm::vec4 eyeInWorld(S s) {
    return glm::inverse(s.scene.view)[3];
}

// With an outer cone too, the inner one is a hair narrower: shaders divide by the difference.
float coneDegrees(S s) {
    const bool isInner = !s.input.meaning.has("outer") &&
                         std::any_of(s.reading.inputs.begin(), s.reading.inputs.end(),
                                     [](const Input &other) { return other.meaning.has("outer"); });
    return s.light.spotCutoff * (isInner ? 0.98F : 1);
}

// A distant point that stands in for a direction must not fade.
glm::vec3 attenuation(S s) {
    const bool standsIn = s.light.position.w == 0 && s.reading.sunDistance != 0;
    return standsIn ? Light().attenuation : s.light.attenuation;
}

void addLights(std::vector<Role> &all) {
    const auto isKind = [](LightKind kind) {
        return [kind](S s) { return float(kindOf(s.light) == kind); };
    };
    all.insert(
        all.end(),
        {role(Role::Spatial, "light-position", "light",
              [](S s) {
                  const bool asDirection = s.light.position.w == 0 && s.reading.sunDistance == 0;
                  if (!asDirection) return s.toSpace * lightInWorld(s);
                  return directionIn(s, s.reading.sunPointsAway ? -toLight(s) : toLight(s));
              }),
         role(Role::Spatial, "to-light", "light", [](S s) { return directionIn(s, -axisOf(s)); }),
         role(Role::Spatial, "from-light", "light", [](S s) { return directionIn(s, axisOf(s)); }),
         role(Role::Spatial, "eye-position", "", [](S s) { return s.toSpace * eyeInWorld(s); }),
         role(Role::Spatial, "to-eye", "",
              [](S s) { return directionIn(s, glm::inverse(s.scene.view)[2]); }),
         role(Role::Spatial, "from-eye", "",
              [](S s) { return directionIn(s, -glm::inverse(s.scene.view)[2]); }),
         role(Role::Value, "light-count", "", [](S s) { return float(s.lightCount); }),
         role(Role::Value, "light-mask", "",
              [](S s) { return float((1 << s.scene.lighting.enabled) - 1); }),
         role(Role::Value, "light-on", "", [](S s) { return float(s.lightIndex >= 0); }),
         role(Role::Value, "light-distance", "", lightGap),
         role(Role::Value, "light-power", "", [](S s) { return lightGap(s) * lightGap(s); }),
         role(Role::Value, "light-range", "",
              [](S s) { return 100 * std::max(lightDistance(s), 1.0F); }),
         role(Role::Value, "light-type", "",
              [](S s) { return s.reading.typeCodes.at(size_t(kindOf(s.light))); }),
         role(Role::Value, "is-directional", "", isKind(LightKind::Directional)),
         role(Role::Value, "is-point", "", [](S s) { return float(s.light.position.w != 0); }),
         role(Role::Value, "is-spot", "", isKind(LightKind::Spot)),
         role(Role::Value, "attenuation", "attenuation", attenuation),
         role(Role::Value, "constant-attenuation", "attenuation",
              [](S s) { return attenuation(s).x; }),
         role(Role::Value, "linear-attenuation", "attenuation",
              [](S s) { return attenuation(s).y; }),
         role(Role::Value, "quadratic-attenuation", "attenuation",
              [](S s) { return attenuation(s).z; }),
         role(Role::Value, "cone-cosine", "spot",
              [](S s) { return std::cos(glm::radians(coneDegrees(s))); }),
         role(Role::Value, "cone-degrees", "spot", coneDegrees),
         role(Role::Value, "cone-width", "spot", [](S s) { return 2 * coneDegrees(s); }),
         role(Role::Value, "cone-radians", "spot",
              [](S s) { return glm::radians(coneDegrees(s)); }),
         role(Role::Value, "spot-exponent", "spot-exponent",
              [](S s) { return s.light.spotExponent; })});
}

// Switching the diffuse term off leaves the light's colour in its highlight.
glm::vec3 lightColor(S s) {
    return s.light.diffuse != glm::vec3(0) ? s.light.diffuse : s.light.specular;
}

// A term is a strength, times the light's colour, times the model's. Shaders split that product
// between their inputs in every possible way.
void addColors(std::vector<Role> &all) {
    const auto add = [&](const std::string &name, const std::string &flags, auto value) {
        all.push_back(role(Role::Color, name, flags, value));
    };
    const auto strength = [](S s, int term) {
        const bool shines = term == 0 ? s.lightIndex == 0 : s.lightIndex >= 0;
        return shines ? s.scene.termStrengths[term] : 0;
    };
    const auto material = [](S s) { return s.scene.lighting.material; };
    add("color", "color",
        [=](S s) { return glm::vec4(s.scene.lighting.color, material(s).alpha); });
    add("light-color", "light-color", lightColor);
    add("lit-color", "light-color color",
        [](S s) { return lightColor(s) * s.scene.lighting.color; });
    add("emission", "emission", [=](S s) { return material(s).emission; });
    add("scene-ambient", "scene-ambient", [](S s) { return s.scene.lighting.sceneAmbient; });
    add("term-strengths", "ambient specular", [](S s) { return s.scene.termStrengths; });

    add("ambient-strength", "ambient", [=](S s) { return strength(s, 0); });
    add("light-ambient", "ambient light-color", [](S s) { return s.light.ambient; });
    add("material-ambient", "color", [=](S s) { return material(s).ambient; });
    add("ambient-color", "ambient color",
        [=](S s) { return strength(s, 0) * material(s).ambient; });
    add("ambient-product", "ambient light-color color",
        [=](S s) { return s.light.ambient * material(s).ambient; });

    add("diffuse-strength", "", [=](S s) { return strength(s, 1); });
    add("light-diffuse", "light-color", [](S s) { return s.light.diffuse; });
    add("material-diffuse", "color",
        [=](S s) { return glm::vec4(material(s).diffuse, material(s).alpha); });
    add("diffuse-color", "color", [=](S s) { return strength(s, 1) * material(s).diffuse; });
    add("diffuse-product", "light-color color",
        [=](S s) { return s.light.diffuse * material(s).diffuse; });

    add("light-specular", "light-color", [](S s) { return s.light.specular; });
    add("material-specular", "specular",
        [=](S s) { return float(s.lightIndex >= 0) * material(s).specular; });
    add("specular-product", "specular light-color",
        [=](S s) { return s.light.specular * material(s).specular; });
}

std::vector<Role> table() {
    using Source = AttributeSource;
    std::vector<Role> all = {{"position", Role::Stream, "", {}, Source::Position},
                             {"normal", Role::Stream, "", {}, Source::Normal},
                             {"texcoord", Role::Stream, "", {}, Source::TexCoord},
                             {"tangent", Role::Stream, "", {}, Source::Tangent},
                             {"bitangent", Role::Stream, "", {}, Source::Bitangent}};
    addMatrices(all);
    addLights(all);
    addColors(all);
    for (const char *name : {"texture", "white", "black", "flat-normal", "ramp"})
        all.push_back({name, Role::Sampler, "", {}});
    const auto size = [](S s) { return glm::vec2(s.scene.viewport.z, s.scene.viewport.w); };
    all.insert(
        all.end(),
        {role(Role::Value, "shininess", "shininess",
              [](S s) { return s.scene.lighting.material.shininess; }),
         // Microfacet models' nearest thing to an exponent.
         role(Role::Value, "roughness", "shininess",
              [](S s) { return std::pow(2 / (s.scene.lighting.material.shininess + 2), 0.25F); }),
         role(Role::Value, "alpha", "", [](S s) { return s.scene.lighting.material.alpha; }),
         role(Role::Value, "texture-given", "",
              [](S s) { return float(!s.scene.texture.empty()); }),
         role(Role::Value, "time", "", [](S s) { return s.scene.time; }),
         role(Role::Value, "resolution", "", [=](S s) { return glm::vec3(size(s), 1); }),
         role(Role::Value, "aspect", "", [=](S s) { return size(s).x / size(s).y; }),
         role(Role::Value, "background", "", [](S s) { return s.scene.background; }),
         role(Role::Value, "fog-range", "", [](S) { return glm::vec2(noFog, 2 * noFog); }),
         constant("fog-start", noFog), constant("fog-end", 2 * noFog), constant("far-plane", 100),
         constant("zero", 0), constant("one", 1), constant("two", 2), constant("three", 3)});
    return all;
}

} // namespace

float lightGap(const Situation &s) {
    return s.lightIndex >= 0 ? std::max(lightDistance(s) - 1.5F, 1.0F) : 0;
}

bool Role::suits(const Variable &variable) const {
    if (family == Stream) return variable.isAttribute && variable.kind == Variable::Float;
    if (family == Matrix) return variable.kind == Variable::Matrix;
    if (family == Sampler) return variable.kind == Variable::Sampler;
    return variable.isAttribute ? variable.kind == Variable::Float : variable.isSettable();
}

const std::vector<Role> &roles() {
    static const std::vector<Role> all = table();
    return all;
}

const Role *roleNamed(std::string_view name) {
    for (const Role &each : roles())
        if (each.name == name) return &each;
    return nullptr;
}
