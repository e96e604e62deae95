// Linked into one stage, the two files share their varyings as plain globals.
#include "moved_stage.h"

#include "branches.h"

#include <algorithm>
#include <stdexcept>

const std::string fragmentStandIns = R"(
bool labFrontFacing;
vec4 labColor, labSecondaryColor, labFragData[gl_MaxDrawBuffers];
vec4 labLookup(sampler2D image, vec2 at);
vec4 labLookup(sampler2D image, vec2 at, float bias);
)";

namespace {

using Names = std::map<std::string, std::string>;

// Two stages may match their varyings by block or by location, whatever they call them. Within one
// stage only names match, so each such varying gets a name that both files agree on.
std::string withPlainVaryings(const Code &code, const std::string &storage, bool byLocation) {
    Replacements replacements;
    Names names;
    for (const Declaration &varying : declarationsIn(code)) {
        if (varying.storage != storage) continue;
        erase(replacements, varying.first, varying.typeAt);
        replacements[varying.storageAt] = "out";
        if (byLocation && varying.location >= 0 && !varying.isBlock() && !varying.names.empty())
            names[varying.names[0].text] = "labAt" + std::to_string(varying.location);
        if (!varying.isBlock()) continue;

        const std::string prefix = "lab" + varying.type + "_";
        erase(replacements, varying.first, varying.typeAt + 2);
        erase(replacements, varying.members.back().last + 1, varying.last + 1);
        for (const Declaration &member : varying.members) {
            erase(replacements, member.first, member.typeAt);
            replacements[member.typeAt] = "out " + member.type;
            for (const Declaration::Name &name : member.names) {
                replacements[name.at] = prefix + name.text;
                if (varying.names.empty()) names[name.text] = prefix + name.text;
            }
        }
        for (size_t at = varying.last; at < code.tokens().size() && !varying.names.empty(); ++at)
            if (code.textAt(at) == varying.names[0].text && code.textAt(at + 1) == ".") {
                erase(replacements, at, at + 2);
                replacements[at + 2] = prefix + code.textAt(at + 2);
            }
    }
    return Code(code.withTokens(replacements)).withRenamed(names);
}

bool placesVaryings(const Code &code, const std::string &storage) {
    const std::vector<Declaration> all = declarationsIn(code);
    return std::any_of(all.begin(), all.end(), [&](const Declaration &declaration) {
        return declaration.storage == storage && declaration.location >= 0;
    });
}

// The last identifier of "material.specular" or "shadows[i]".
std::string lastNameIn(const Code &code, size_t at) {
    std::string name;
    for (; at < code.tokens().size() && code.textAt(at) != ","; ++at) {
        if (code.textAt(at) == "[") at = code.partnerOf(at);
        if (isIdentifier(code.textAt(at))) name = code.textAt(at);
    }
    return name;
}

bool divertLookups(const ShaderSource &frag, const Code &code, const std::set<std::string> &maps,
                   Replacements &replacements) {
    static const std::set<std::string> plain = {"texture", "texture2D"},
                                       others = {"texture2DProj", "texture2DLod", "textureProj",
                                                 "textureLod",    "textureGrad",  "textureOffset",
                                                 "texelFetch"};
    std::set<std::string> mapNames;
    for (const std::string &map : maps) mapNames.insert(lastNameIn(Code(map), 0));
    bool any = false;
    for (size_t at = 0; at < code.tokens().size(); ++at) {
        const std::string &function = code.textAt(at);
        if (plain.count(function) + others.count(function) == 0 || code.textAt(at + 1) != "(" ||
            mapNames.count(lastNameIn(code, at + 2)) > 0)
            continue;
        if (others.count(function) > 0)
            throw std::runtime_error(
                frag.placeOf(code.tokens()[at].line) +
                ": only texture and texture2D can be kept sharp, and this calls " + function);
        replacements[at] = "labLookup";
        any = true;
    }
    return any;
}

// In one stage, the files would share any function or plain global that both happen to name.
Names ownNames(const Code &code, const Code &other, const std::string &stage) {
    const Names taken = globalsIn(other);
    Names names;
    for (const auto &[name, storage] : globalsIn(code))
        if (storage.empty() && taken.count(name) > 0) names[name] = "lab" + stage + "_" + name;
    names["main"] = "lab" + stage + "Main";
    return names;
}

// Each fragment starts with fresh globals, which may be worked out from the varyings.
std::string freshGlobals(const ShaderSource &frag) {
    const Code code(withoutDeadBranches(frag).text);
    std::string assignments;
    for (const Declaration &global : topLevelOf(code))
        for (const Declaration::Name &name : global.names)
            if (name.valueAt != 0 && global.storage.empty() && !global.isConstant)
                assignments += name.text + code.textOf(name.valueAt, name.end) + ";";
    return assignments;
}

} // namespace

std::string demoteOutputs(const Code &code, Replacements &replacements) {
    std::string run;
    for (const Declaration &output : declarationsIn(code)) {
        if (output.storage != "out" || output.names.empty()) continue;
        erase(replacements, output.first, output.typeAt);
        const std::string color = output.names[0].text + (output.names[0].sizeAt != 0 ? "[0]" : "");
        if (run.empty() || output.location == 0)
            run = color + " = " + output.type + "(0.0); main(); gl_FragColor = vec4(" + color +
                  (output.type == "vec3" ? ", 1.0);" : ");");
    }
    return run;
}

MovedStage::MovedStage(const PairSources &sources, const std::optional<std::set<std::string>> &maps,
                       bool twoSided)
    : vert(sources.vert), frag(sources.frag) {
    const Code original(frag.text);
    Replacements replacements;
    std::string run = demoteOutputs(original, replacements);
    if (run.empty() && !original.mentions("gl_FragColor") && !original.mentions("gl_FragData"))
        throw std::runtime_error(frag.name + ": does not write gl_FragColor");
    if (run.empty()) run = "gl_FragColor = vec4(0.0); main();";
    looksUp = maps && divertLookups(frag, original, *maps, replacements);

    const bool byLocation =
        placesVaryings(Code(vert.text), "out") && placesVaryings(original, "in");
    const Code vertCode(withPlainVaryings(Code(vert.text), "out", byLocation)),
        fragCode(withPlainVaryings(Code(original.withTokens(replacements)), "in", byLocation));
    vert.text = vertCode.withRenamed(ownNames(vertCode, fragCode, "Vertex"));

    Names names = ownNames(fragCode, vertCode, "Fragment");
    names.insert({{"gl_Color", "labColor"},
                  {"gl_SecondaryColor", "labSecondaryColor"},
                  {"gl_FragColor", "labFragData[0]"},
                  {"gl_FragData", "labFragData"}});
    if (twoSided) names["gl_FrontFacing"] = "labFrontFacing";
    frag.stage = GL_VERTEX_SHADER;
    frag.text = fragCode.withRenamed(names);
    const std::string start = freshGlobals(frag);
    frag = withDeclarations(frag, fragmentStandIns);
    frag.text += "\nvoid labShade() {" + start + Code(run).withRenamed(names) + "}\n";
}
