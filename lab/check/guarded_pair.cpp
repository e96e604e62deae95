#include "guarded_pair.h"

namespace {

constexpr size_t mostPowers = 32;

const std::string guards = R"(uniform float labAsDriver, labFloor, labTurnsRays, labKept[32];
#define labCosine(light) (labAsDriver == 0.0 && light.spotCutoff == 180.0 ? -1.0 : light.spotCosCutoff)
#define lab_pow(index, x, y) (labKept[index] * pow(labFloored(x), y))
#define lab_sqrt(x) sqrt(labFloored(x))
#define lab_log(x) log(labFloored(x))
#define lab_log2(x) log2(labFloored(x))
#define LAB_FLOORED(T) T labFloored(T x) { return max(x, labFloor); }
#define LAB_NORMALIZE(T) T lab_normalize(T v) { return dot(v, v) < 1e-7 ? v : normalize(v); }
#define LAB_REFLECT(T) T lab_reflect(T i, T n) { return reflect(labTurnsRays * dot(i, n) > 0.0 ? -i : i, n); }
#define LAB_GUARDS(T) LAB_FLOORED(T) LAB_NORMALIZE(T) LAB_REFLECT(T)
LAB_GUARDS(float) LAB_GUARDS(vec2) LAB_GUARDS(vec3) LAB_GUARDS(vec4)
)";

} // namespace

GuardedPair::GuardedPair(const FedPair &pair) : pair_(pair) {
    for (const bool withCalls : {true, false}) {
        try {
            guarded_.init(
                {guarded(pair.sources().vert, withCalls), guarded(pair.sources().frag, withCalls)});
            return;
        } catch (const std::runtime_error &) {
            // A macro may have put a call where only a constant can stand.
            powers.clear();
            reflections.clear();
        }
    }
}

ShaderSource GuardedPair::guarded(ShaderSource source, bool withCalls) {
    const Code code(Code(source.text).withMemberAsCall("spotCosCutoff", "labCosine"));
    const std::set<std::string> functions = {"pow", "sqrt", "log", "log2", "normalize", "reflect"};
    std::map<size_t, std::string> replacements;
    int depth = 0;
    bool inConstant = false;
    for (size_t i = 0; withCalls && i < code.tokens().size(); ++i) {
        const std::string &text = code.textAt(i);
        depth += int(text == "{") - int(text == "}");
        inConstant = text == "const" || (inConstant && text != ";" && text != "{");
        if (depth == 0 || inConstant || functions.count(text) == 0 || code.textAt(i + 1) != "(" ||
            (text == "pow" && powers.size() == mostPowers))
            continue;
        replacements[i] = "lab_" + text;
        const std::string place = source.placeOf(code.tokens()[i].line);
        if (text == "reflect") reflections.push_back(place);
        if (text != "pow") continue;
        replacements[i + 1] = "(" + std::to_string(powers.size()) + ", ";
        powers.push_back(place);
    }
    if (source.stage == GL_VERTEX_SHADER) vertexPowers = powers.size();
    source.text = code.withTokens(replacements);
    return withDeclarations(source, guards);
}

void GuardedPair::set(const Switches &switches) const {
    const auto at = [&](const char *name) { return glGetUniformLocation(program().id(), name); };
    std::array<float, mostPowers> kept{};
    for (size_t i = 0; i < kept.size(); ++i) kept.at(i) = float(switches.mutedPowers.count(i) == 0);
    program().bind();
    glUniform1fv(at("labKept"), GLsizei(kept.size()), kept.data());
    glUniform1f(at("labFloor"), switches.clampsRoots ? 0 : -3e38F);
    glUniform1f(at("labTurnsRays"), float(switches.turnsRays));
    glUniform1f(at("labAsDriver"), float(switches.cosineAsDriver));
    program().unbind();
}
