#include "pair.h"

#include "declarations.h"
#include "lab/base/text.h"
#include "lint.h"
#include "spellings.h"

namespace {

PairSources withDefines(PairSources sources, const Defines &defines) {
    for (ShaderSource *source : {&sources.vert, &sources.frag})
        source->text = Code(source->text).withDefaults(defines);
    return sources;
}

} // namespace

PairSources readPair(const PairFiles &files, ShaderReader &reader) {
    return {reader.read(GL_VERTEX_SHADER, files.vert), reader.read(GL_FRAGMENT_SHADER, files.frag)};
}

PairSources readPair(const PairFiles &files) {
    ShaderReader reader;
    return readPair(files, reader);
}

Pair::Pair(const PairSources &sources, const Defines &defines)
    : written_(sources), desktop_(withDefines(sources, defines)), vert_(desktop_.sources.vert.text),
      frag_(desktop_.sources.frag.text) {
    const auto &[vert, frag] = desktop_.sources;
    try {
        perPixel_.init({vert, frag});
    } catch (const std::runtime_error &error) {
        std::string message = withPortableSpellings(error.what());
        // The linker names no line, but we may know the one that it means.
        if (message.find(" do not link") != std::string::npos)
            for (const std::string &mistake : silentMistakes(vert, frag)) message += "\n" + mistake;
        if (!desktop_.lacking.empty()) message += "\n" + desktop_.lacking;
        throw std::runtime_error(message);
    }
    variables_ = variablesOf(perPixel_);
    for (const Variable &variable : variables_)
        if (variable.type == GL_SAMPLER_2D) pictureSamplers.insert(variable.name);
}

bool Pair::reads(const std::string &name) const {
    if (!startsWith(name, ".")) return vert_.mentions(name) || frag_.mentions(name);
    const bool readsBuiltIns = sources().vert.text.find("gl_Light") != std::string::npos ||
                               sources().frag.text.find("gl_Light") != std::string::npos ||
                               reads("gl_FrontMaterial") || reads("gl_FrontLightProduct");
    return readsBuiltIns &&
           (vert_.readsMember(name.substr(1)) || frag_.readsMember(name.substr(1)));
}

bool Pair::declares(const std::string &input) const {
    const std::string variable = input.substr(0, input.find_first_of("[."));
    return !globalsIn(vert_)[variable].empty() || !globalsIn(frag_)[variable].empty();
}

const PerVertexPrograms *Pair::perVertex(bool isFlat) {
    const auto [entry, isNew] = perVertex_.try_emplace(isFlat);
    std::unique_ptr<PerVertexPrograms> &programs = entry->second;
    if (!isNew) return programs.get();
    try {
        std::set<std::string> maps;
        for (const Variable &variable : variables_)
            if (variable.kind == Variable::Sampler && pictureSamplers.count(variable.name) == 0)
                maps.insert(variable.name);
        programs =
            std::make_unique<PerVertexPrograms>(sources(), !pictureSamplers.empty(), maps, isFlat);
    } catch (const std::runtime_error &error) {
        // The first error says it all. Warnings are about our rewriting, not the author's text.
        whyNotPerVertex_ = firstError(error.what());
    }
    return programs.get();
}

const SurfaceProgram &Pair::surface() {
    if (!surface_) surface_ = std::make_unique<SurfaceProgram>(sources().vert);
    return *surface_;
}
