#include "pair.h"

#include "lab/base/text.h"
#include "lint.h"

#include <algorithm>

namespace {

ShaderSource withDefines(ShaderSource source, const Defines &defines) {
    source.text = Code(source.text).withDefaults(defines);
    return source;
}

// The position comes back from gl_Position, so it follows a shader that moves its vertices.
const char *const geometryVert = R"(#version 120
varying vec3 labPosition, labNormal;
void vertexStageMain();
void main() {
    vertexStageMain();
    vec4 position = gl_ProjectionMatrixInverse * gl_Position;
    labPosition = position.xyz / position.w;
    labNormal = normalize(gl_NormalMatrix * gl_Normal);
})";

const char *const geometryFrag = R"(#version 120
uniform int labQuestion;
varying vec3 labPosition, labNormal;
void main() {
    vec3 toLight = normalize(gl_LightSource[0].position.xyz - labPosition * gl_LightSource[0].position.w);
    gl_FragColor = labQuestion == 0 ? vec4(labPosition, 1.0)
                 : labQuestion == 1 ? vec4(labNormal, length(labNormal))
                                    : vec4(toLight, dot(normalize(labNormal), toLight));
})";

} // namespace

PairSources readPair(const PairFiles &files) {
    return {readShader(GL_VERTEX_SHADER, files.vert), readShader(GL_FRAGMENT_SHADER, files.frag)};
}

Pair::Pair(const PairSources &sources, const Defines &defines)
    : sources_{withDefines(sources.vert, defines), withDefines(sources.frag, defines)},
      vert_(sources.vert.text), frag_(sources.frag.text) {
    try {
        perPixel_.init({sources_.vert, sources_.frag});
    } catch (const std::runtime_error &error) {
        std::string message = error.what();
        // The linker names no line, but we may know the one that it means.
        if (message.find(" do not link") != std::string::npos)
            for (const std::string &mistake : silentMistakes(sources.vert, sources.frag))
                message += "\n" + mistake;
        throw std::runtime_error(
            withSourceLines(withSourceLines(message, sources.vert), sources.frag));
    }
    uniforms_ = uniformsOf(perPixel_);
}

bool Pair::samplesTexture() const {
    return std::any_of(uniforms_.begin(), uniforms_.end(),
                       [](const Uniform &uniform) { return uniform.kind == Uniform::Sampler; });
}

bool Pair::reads(const std::string &name) const {
    if (startsWith(name, "gl_")) return vert_.mentions(name) || frag_.mentions(name);
    if (startsWith(name, "."))
        return vert_.readsMember(name.substr(1)) || frag_.readsMember(name.substr(1));
    return std::any_of(uniforms_.begin(), uniforms_.end(),
                       [&](const Uniform &uniform) { return uniform.name == name; });
}

bool Pair::declaresUnused(const std::string &uniform) const {
    const std::string variable = uniform.substr(0, uniform.find_first_of("[."));
    for (const Uniform &used : uniforms_)
        if (used.name == uniform || startsWith(used.name, uniform + "[")) return false;
    for (const Code *code : {&vert_, &frag_})
        for (const Code::Global &global : code->globals())
            if (global.name == variable && global.qualifier == "uniform") return true;
    return false;
}

const PerVertexPrograms *Pair::perVertex() {
    try {
        if (!perVertex_ && whyNotPerVertex_.empty())
            perVertex_ =
                std::make_unique<PerVertexPrograms>(sources_.vert, sources_.frag, samplesTexture());
    } catch (const std::runtime_error &error) {
        // The first error says it all. Warnings are about our rewriting, not the author's text.
        whyNotPerVertex_ = firstError(error.what());
    }
    return perVertex_.get();
}

const Program &Pair::geometry() {
    if (geometry_.id() == 0)
        geometry_.init({{GL_VERTEX_SHADER, sources_.vert.name,
                         vert_.withRenamed({{"main", "vertexStageMain"}})},
                        {GL_VERTEX_SHADER, "the probe", geometryVert},
                        {GL_FRAGMENT_SHADER, "the probe", geometryFrag}});
    return geometry_;
}
