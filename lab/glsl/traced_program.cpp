#include "traced_program.h"

#include "lab/base/text.h"
#include "moved_stage.h"
#include "types.h"

#include <stdexcept>

namespace {

const std::string bothStages = R"(#version 120
uniform int labSite, labTurn, labShows;
varying vec4 labVertexValue, labVertexFacts;
vec4 labValue = vec4(0.0);
float labTurns = 0.0, labSteps = 0.0, labStepOfValue = 0.0;

void labKeep(int site, int group, vec4 value) {
    bool isWanted = site == labSite || group == labSite, keeps = isWanted && labTurns <= float(labTurn);
    labValue = keeps ? value : labValue;
    labStepOfValue = keeps ? labSteps : labStepOfValue;
    labTurns += float(isWanted);
    labSteps += 1.0;
}
bool labTest(int site, int group, bool value) {
    labKeep(site, group, vec4(float(value), 0.0, 0.0, 0.0));
    return value;
}
vec4 labFacts() { return vec4(labTurns, labStepOfValue, 0.0, 1.0); }
)";

const std::string vertexStage = R"(
uniform bool labCentred;
void labVertexMain();
void labShade();
void main() {
    labVertexMain();
#if LAB_PER_VERTEX
    labColor = clamp(gl_FrontColor, 0.0, 1.0);
    labSecondaryColor = clamp(gl_FrontSecondaryColor, 0.0, 1.0);
    labFrontFacing = true;
    labShade();
#endif
    labVertexValue = labValue;
    labVertexFacts = labFacts();
    if (labCentred) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
})";

const std::string fragmentStage = R"(
uniform bool labCentred, labFromVertex;
uniform vec2 labShift, labRange;
uniform int labSize;
uniform float labOne = 1.0; // or the compiler would take it that every number equals itself
vec4 labFragCoord;
void labFragmentMain();
void main() {
    labFragCoord = gl_FragCoord - vec4(labShift, 0.0, 0.0);
#if !LAB_PER_VERTEX
    if (!labCentred) labFragmentMain();
#endif
    vec4 value = labFromVertex ? labVertexValue : labValue;
    vec4 facts = labFromVertex ? labVertexFacts : labFacts();

    vec3 paint = ((labSize == 1 ? value.xxx : value.xyz) - labRange.x) / (labRange.y - labRange.x);
    if (labSize == 2) paint.z = 0.0;
    if (value != value * labOne) paint = vec3(1.0, 0.0, 1.0);
    if (facts.x < 0.5) paint = vec3(0.2, 0.15, 0.1) * (1.0 + step(4.0, mod(gl_FragCoord.x + gl_FragCoord.y, 8.0)));
    gl_FragColor = labShows == 0 ? value : labShows == 1 ? facts : vec4(paint, 1.0);
})";

ShaderSource renamed(ShaderSource source, const std::map<std::string, std::string> &names) {
    source.text = Code(source.text).withRenamed(names);
    return source;
}

std::vector<ShaderSource> asWritten(const PairSources &marked) {
    ShaderSource frag = marked.frag;
    const Code code(frag.text);
    Replacements replacements;
    demoteOutputs(code, replacements);
    frag.text = code.withTokens(replacements);
    frag = renamed(frag, {{"main", "labFragmentMain"},
                          {"gl_FragColor", "labFragData[0]"},
                          {"gl_FragData", "labFragData"}});
    return {renamed(marked.vert, {{"main", "labVertexMain"}}),
            withDeclarations(frag, "vec4 labFragCoord, labFragData[gl_MaxDrawBuffers];")};
}

} // namespace

TracedProgram::TracedProgram(const PairSources &pair, bool perVertex)
    : marked_(pair), perVertex_(perVertex) {
    std::vector<ShaderSource> sources;
    if (perVertex) {
        const MovedStage moved(marked_.sources, std::nullopt, true);
        sources = {moved.vert, moved.frag};
    } else {
        sources = asWritten(marked_.sources);
    }
    for (ShaderSource &source : sources) source = withDeclarations(source, markFunctions);
    const std::string head = bothStages + "#define LAB_PER_VERTEX " + (perVertex ? "1\n" : "0\n");
    sources.push_back(
        {GL_VERTEX_SHADER, "the trace", head + (perVertex ? fragmentStandIns : "") + vertexStage});
    sources.push_back({GL_FRAGMENT_SHADER, "the trace", head + fragmentStage});
    try {
        program_.init(sources);
    } catch (const std::runtime_error &error) {
        const std::string message = firstError(error.what());
        if (message.find(" do not link") != std::string::npos)
            throw std::runtime_error("with every variable in use, " + message);
        throw std::runtime_error(message.substr(0, message.find(": ")) +
                                 ": the lab cannot follow the code here");
    }
}

std::optional<TracedProgram::Choice> TracedProgram::find(const std::string &wanted) const {
    const std::vector<std::string> parts = split(wanted, '@');
    const std::string line = parts.size() > 1 ? parts[1] : "";
    // The fragment shader's sites come last. Failing the name itself, a part of it will do.
    for (const bool inFull : {true, false})
        for (int i = int(sites().size()) - 1; i >= 0; --i) {
            const Site &site = sites()[i];
            const bool isNamed =
                inFull ? site.name == parts[0] : startsWith(site.name, parts[0] + ".");
            const bool isThere = line.empty() || site.place == line ||
                                 site.place.substr(site.place.rfind(':') + 1) == line;
            if (isNamed && isThere && !site.name.empty() && shapeOf(site.type).columns == 1)
                return Choice{i, line.empty()};
        }
    return std::nullopt;
}

void TracedProgram::show(Shows shows, Choice choice, int turn) const {
    const Site &site = sites().at(choice.site);
    glUniform1i(at("labShows"), shows);
    glUniform1i(at("labSite"), choice.onAnyLine ? site.group : choice.site);
    glUniform1i(at("labTurn"), turn);
    glUniform1i(at("labFromVertex"), int(runsPerVertex(choice.site)));
    if (shows == Paint) glUniform1i(at("labSize"), shapeOf(site.type).rows);
}

void TracedProgram::setRange(glm::vec2 range) const {
    glUniform2f(at("labRange"), range.x, range.y);
}

void TracedProgram::setShift(glm::vec2 shift) const {
    glUniform2f(at("labShift"), shift.x, shift.y);
}

void TracedProgram::setCentred(bool isCentred) const {
    glUniform1i(at("labCentred"), int(isCentred));
}
