#include "per_vertex.h"

#include "code.h"

#include <set>
#include <stdexcept>

namespace {

// Goes above the fragment shader's text: stand-ins for what a vertex does not have.
const char *const standIns = R"(
bool labFrontFacing;
vec4 labTexel, labLookups; // the coordinate, whether there was a lookup, and how far they stray
vec4 labLookup(sampler2D image, vec2 at) {
    labLookups = vec4(at, 1.0, labLookups.w + labLookups.z * distance(at, labLookups.xy));
    return labTexel;
}
vec4 labLookup(sampler2D image, vec2 at, float bias) { return labLookup(image, at); })";

const char *const varyings = R"(
varying vec4 labBase[2], labGain[2]; // for the front and the back
varying vec4 labSample;              // as labLookups
)";

// Goes below it, and runs it with made-up texels.
const char *const evaluation = R"(
vec4 labColor(bool front, vec4 texel) {
    labFrontFacing = front;
    labTexel = texel;
    labShade();
    return gl_FragColor;
}
float labMisfit(int side, vec4 texel) {
    return distance(clamp(labColor(side == 0, texel), 0.0, 1.0),
                    clamp(labBase[side] + labGain[side] * texel, 0.0, 1.0));
}
void main() {
    labLookups = vec4(0.0);
    float misfit = 0.0;
    for (int side = 0; side < LAB_SIDES; ++side) {
        // A dim texel gives the gain even if the shader clamps its result.
        labBase[side] = labColor(side == 0, vec4(0.0));
        labGain[side] = (labColor(side == 0, vec4(0.0625)) - labBase[side]) * 16.0;
        if (LAB_AUDIT) misfit += labMisfit(side, vec4(0.9, 0.3, 0.6, 0.7)) + labMisfit(side, vec4(0.2, 0.8, 0.45, 1.0));
    }
    labSample = labLookups + vec4(0.0, 0.0, 0.0, misfit);
})";

const char *const fragmentStage = R"(
uniform sampler2D labImage;
void main() {
    if (LAB_AUDIT) {
        bool onlySomeVerticesLookUp = abs(labSample.z - 0.5) < 0.49;
        gl_FragColor = vec4(float(labSample.w > 0.01 || onlySomeVerticesLookUp));
    } else {
        vec4 texel = texture2D(labImage, labSample.xy);
        gl_FragColor = LAB_SIDES == 1 || gl_FrontFacing ? labBase[0] + labGain[0] * texel
                                                        : labBase[LAB_SIDES - 1] + labGain[LAB_SIDES - 1] * texel;
    }
})";

// In one stage, the files would share any function or plain global that both happen to define.
std::string withOwnNames(const Code &vert, const Code &frag) {
    std::set<std::string> taken;
    for (const Code::Global &global : vert.globals()) taken.insert(global.name);
    std::map<std::string, std::string> names;
    for (const Code::Global &global : frag.globals())
        if (global.qualifier.empty() && global.name != "main" && taken.count(global.name) > 0)
            names[global.name] = global.name + "InFragment";
    return frag.withRenamed(names);
}

// The same pair, with the fragment shader's main run at the end of the vertex stage.
std::vector<ShaderSource> movedToVertexStage(ShaderSource vert, ShaderSource frag) {
    if (frag.text.find("gl_FragColor") == std::string::npos)
        throw std::runtime_error(frag.name + ": does not write gl_FragColor");
    // Linked into one stage, the varyings become globals that the two files share. The unused
    // gl_BackColor stands in for gl_FragColor, so that neither file needs a new declaration.
    vert.text = renamed(vert.text, "main", "vertexStageMain");
    frag.text = renamed(frag.text, "main", "fragmentStageMain");
    frag.text = renamed(frag.text, "gl_Color", "gl_FrontColor");
    frag.text = renamed(frag.text, "gl_SecondaryColor", "gl_FrontSecondaryColor");
    frag.text = renamed(frag.text, "gl_FragColor", "gl_BackColor");
    frag.stage = GL_VERTEX_SHADER;
    const char *both = R"(#version 120
        void vertexStageMain();
        void fragmentStageMain();
        void main() {
            vertexStageMain();
            gl_FrontColor = clamp(gl_FrontColor, 0.0, 1.0); // as GL does between the stages
            fragmentStageMain();
            gl_FrontColor = gl_BackColor;
            gl_FrontSecondaryColor = vec4(0.0); // or the fixed fragment stage may add it again
        })";
    return {std::move(vert), std::move(frag), {GL_VERTEX_SHADER, "per-vertex main", both}};
}

std::vector<ShaderSource> wrapped(const ShaderSource &vert, ShaderSource frag, bool twoSided,
                                  bool audit) {
    const auto filledIn = [&](const char *text) {
        return varyings + renamed(renamed(text, "LAB_SIDES", twoSided ? "2" : "1"), "LAB_AUDIT",
                                  audit ? "true" : "false");
    };
    frag.text = Code(frag.text).withRenamed(
        {{"main", "labShade"},
         {"texture2D", "labLookup"},
         {"gl_FrontFacing", twoSided ? "labFrontFacing" : "gl_FrontFacing"}});
    frag.text = Code(frag.text).withDeclarations(standIns) + filledIn(evaluation);
    std::vector<ShaderSource> sources = movedToVertexStage(vert, frag);
    sources.push_back(
        {GL_FRAGMENT_SHADER, "per-vertex texturing", "#version 120" + filledIn(fragmentStage)});
    return sources;
}

} // namespace

PerVertexPrograms::PerVertexPrograms(const ShaderSource &vert, ShaderSource frag,
                                     bool samplesTexture) {
    const Code code(frag.text);
    for (const char *lookup : {"texture", "texture1D", "texture3D", "textureCube", "texture2DProj",
                               "texture2DLod", "shadow2D"})
        if (code.calls(lookup))
            throw std::runtime_error(frag.name + ":" + std::to_string(code.lineOf(lookup)) +
                                     ": only texture2D can be kept sharp, and this calls " +
                                     lookup);
    frag.text = withOwnNames(Code(vert.text), code);
    for (size_t at = 0; (at = frag.text.find("gl_FragData[0]", at)) != std::string::npos;)
        frag.text.replace(at, 14, "gl_FragColor");

    const bool textured = samplesTexture && code.calls("texture2D");
    // Fixed function interpolates a separate highlight on its own, so their sum may pass 1 on the
    // way.
    const bool unclamped = frag.text.find("#define SEPARATE_SPECULAR 1") != std::string::npos;
    const auto build = [&](bool twoSided) {
        if (!textured && !twoSided && !unclamped)
            return picture.init(movedToVertexStage(vert, frag));
        picture.init(wrapped(vert, frag, twoSided, false));
        audit.init(wrapped(vert, frag, twoSided, true));
    };
    // Only the compiler knows whether an #if leaves gl_FrontFacing in.
    try {
        build(false);
    } catch (const std::runtime_error &) {
        if (!code.mentions("gl_FrontFacing")) throw;
        build(true);
    }
}
