#include "dialect.h"

#include "declarations.h"
#include "lab/base/text.h"
#include "spellings.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace {

struct Version {
    int number = 0; // 0 if the file has no #version
    bool isEs = false;
    size_t at = 0; // the number's token

    std::string name() const { return (isEs ? "GLSL ES " : "GLSL ") + rounded(number / 100.0, 2); }
    int onDesktop() const {
        if (!isEs) return number;
        if (number == 100) return 120;
        return number == 300 ? 330 : 430;
    }
};

Version versionOf(const Code &code) {
    for (size_t i = 0; i < code.tokens().size(); ++i)
        if (code.textAt(i) == "#" && code.textAt(i + 1) == "version") {
            const int number = std::atoi(code.textAt(i + 2).substr(0, 4).c_str());
            return {number, number == 100 || code.textAt(i + 3) == "es", i + 2};
        }
    return {};
}

int driversVersion() {
    const auto *text = reinterpret_cast<const char *>(glGetString(GL_SHADING_LANGUAGE_VERSION));
    return int(std::lround(100 * numbersIn(std::string(text).substr(0, 4), ',').at(0)));
}

bool defines(const Code &code, const std::string &name) {
    return globalsIn(code).count(name) > 0;
}

// WebGL 1 needs no #version, and many programs add theirs as they load the file.
Version impliedVersion(const Code &vert, const Code &frag, bool isThreeJs) {
    bool isEs = isThreeJs, isModern = false;
    for (const Code *code : {&vert, &frag}) {
        for (const Declaration &declaration : declarationsIn(*code)) {
            isModern = isModern || declaration.storage == "in" || declaration.storage == "out";
            isEs = isEs || (declaration.storage == "attribute" && !vert.mentions("gl_Vertex"));
        }
        for (const char *word : {"precision", "lowp", "mediump", "highp"})
            isEs = isEs || code->mentions(word);
        for (const char *function : {"texture", "inverse", "round"})
            isModern =
                isModern || (isThreeJs && code->calls(function) && !defines(*code, function));
    }
    // The other file may say which modern version it is.
    for (const Version &stated : {versionOf(vert), versionOf(frag)})
        if (isModern && stated.onDesktop() >= 130) return {stated.number, stated.isEs};
    if (isModern) return {isEs ? 300 : 330, isEs};
    return {isEs ? 100 : 110, isEs};
}

void removeWhatOnlyEsHas(const Code &code, Replacements &replacements) {
    for (size_t i = 0; i < code.tokens().size(); ++i) {
        const std::string &text = code.textAt(i);
        if (text == "precision" && code.textAt(i + 3) == ";") erase(replacements, i, i + 4);
        if (text == "lowp" || text == "mediump" || text == "highp") replacements[i] = "";
        if (text == "extension" && code.textAt(i + 3) == "require") replacements[i + 3] = "enable";
    }
}

// Plain uniforms give the same results, and need no buffers.
void flattenUniformBlock(const Declaration &block, Replacements &replacements) {
    const size_t close = block.members.back().last + 1;
    erase(replacements, block.first, block.typeAt + 2);
    for (const Declaration &member : block.members) {
        erase(replacements, member.first, member.typeAt);
        if (block.names.empty()) replacements[member.typeAt] = "uniform " + member.type;
    }
    if (block.names.empty()) return erase(replacements, close, block.last + 1);
    replacements[block.typeAt] = "struct labBlock" + block.type + " {";
    replacements[close] = "}; uniform labBlock" + block.type + " ";
}

std::string threeJsDeclarations(const Code &code, bool isVertex) {
    static const std::pair<const char *, const char *> implied[] = {
        {"uniform mat4", "viewMatrix"},
        {"uniform vec3", "cameraPosition"},
        {"uniform mat4", "modelMatrix"},
        {"uniform mat4", "modelViewMatrix"},
        {"uniform mat4", "projectionMatrix"},
        {"uniform mat3", "normalMatrix"},
        {"attribute vec3", "position"},
        {"attribute vec3", "normal"},
        {"attribute vec2", "uv"},
        {"attribute vec3", "color"},
        {"attribute vec4", "tangent"}};
    std::string text;
    constexpr size_t inBothStages = 2; // the first so many
    for (size_t i = 0; i < (isVertex ? std::size(implied) : inBothStages); ++i)
        if (const auto &[type, name] = implied[i]; code.mentions(name) && !defines(code, name))
            text += std::string(type) + " " + name + "; ";
    return text;
}

void refuseVulkan(const ShaderSource &source, const Code &code) {
    for (size_t i = 0; i < code.tokens().size(); ++i) {
        if (code.textAt(i) != "layout") continue;
        for (size_t at = i, close = code.partnerOf(i + 1); at < close; ++at)
            if (code.textAt(at) == "set" || code.textAt(at) == "push_constant")
                throw std::runtime_error(source.placeOf(code.tokens()[at].line) + ": '" +
                                         code.textAt(at) +
                                         "' is Vulkan's GLSL, which OpenGL lacks");
    }
}

// As ES is stricter than what it is rewritten to, it is first compiled as it stands.
void requireValidEs(const ShaderSource &source, const Version &version) {
    try {
        if (version.isEs && version.number <= 300 && GLEW_ARB_ES3_compatibility)
            Program::requireCompiles(source);
    } catch (const std::runtime_error &error) {
        throw std::runtime_error(withPortableSpellings(error.what()));
    }
}

} // namespace

DesktopPair::DesktopPair(const PairSources &original) : sources(original) {
    const Code vert(original.vert.text), frag(original.frag.text);
    isThreeJs = versionOf(vert).number == 0 && vert.mentions("projectionMatrix") &&
                !defines(vert, "projectionMatrix");
    const int available = driversVersion();
    for (const auto &[source, code] : {std::pair{&sources.vert, &vert}, {&sources.frag, &frag}}) {
        const Version stated = versionOf(*code);
        const Version version = stated.at != 0 ? stated : impliedVersion(vert, frag, isThreeJs);
        refuseVulkan(*source, *code);
        requireValidEs(*source, stated);
        dialect = isThreeJs ? "three.js" : version.name();
        int number = version.onDesktop();
        if (number > available) {
            lacking = source->name + " is " + version.name() + ", and this driver stops at " +
                      Version{available}.name();
            if (available < 330 || number > 460) throw std::runtime_error(lacking);
            number = available; // lighting seldom needs what the latest versions add
        }

        Replacements replacements;
        if (version.isEs) removeWhatOnlyEsHas(*code, replacements);
        if (stated.at != 0 && number != stated.number)
            replacements[stated.at] = std::to_string(number);
        if (stated.number > 100 && stated.isEs) replacements[stated.at + 1] = "";
        for (const Declaration &declaration : declarationsIn(*code)) {
            // The lab's own shaders would have to repeat it.
            if (declaration.type == "gl_PerVertex")
                erase(replacements, declaration.first, declaration.last + 1);
            if (declaration.storage != "uniform") continue;
            for (const Declaration::Name &name : declaration.names)
                typeOf[name.text] = declaration.type;
            if (!declaration.isBlock()) continue;
            for (const Declaration &member : declaration.members)
                for (const Declaration::Name &name : member.names)
                    typeOf.emplace(name.text, declaration.type + " " + member.type);
            flattenUniformBlock(declaration, replacements);
        }
        source->text = code->withTokens(replacements);
        if (stated.at == 0) *source = withLinesAt(*source, 0, "#version " + std::to_string(number));
        if (isThreeJs)
            *source = withDeclarations(*source, threeJsDeclarations(*code, code == &vert));
    }
}
