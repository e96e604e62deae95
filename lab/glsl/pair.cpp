#include "pair.h"

#include "lab/base/text.h"
#include "lint.h"

#include <algorithm>

namespace {

ShaderSource withDefines(ShaderSource source, const Defines &defines) {
    source.text = Code(source.text).withDefaults(defines);
    return source;
}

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

const SurfaceProgram &Pair::surface() {
    if (!surface_) surface_ = std::make_unique<SurfaceProgram>(sources_.vert);
    return *surface_;
}
