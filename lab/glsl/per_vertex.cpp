// A third file runs one main after the other, and stands in for what a vertex does not have.
#include "per_vertex.h"

#include "code.h"
#include "moved_stage.h"

#include <stdexcept>

namespace {

const std::string varyings = R"(
#if LAB_OWN_FRAGMENT_STAGE
LAB_SHADE vec4 labBase[2], labGain[2]; // for the front and the back
varying vec4 labSample;              // as labLookups
#endif
)";

const std::string vertexStage = R"(
void labVertexMain();
void labShade();
vec4 labTexel, labLookups; // the coordinate, whether there was a lookup, and how far they stray

vec4 labLookup(sampler2D image, vec2 at) {
    labLookups = vec4(at, 1.0, labLookups.w + labLookups.z * distance(at, labLookups.xy));
    return labTexel;
}
vec4 labLookup(sampler2D image, vec2 at, float bias) { return labLookup(image, at); }

vec4 labColorOf(int side, vec4 texel) {
    labFrontFacing = side == 0;
    labTexel = texel;
    labShade();
    return labFragData[0];
}

void main() {
    labVertexMain();
    labColor = clamp(gl_FrontColor, 0.0, 1.0); // as GL does between the stages
    labSecondaryColor = clamp(gl_FrontSecondaryColor, 0.0, 1.0);
    labLookups = vec4(0.0);
#if LAB_OWN_FRAGMENT_STAGE
    float misfit = 0.0;
    for (int side = 0; side < LAB_SIDES; ++side) {
        vec4 base = labColorOf(side, vec4(0.0));
        labBase[side] = LAB_CLAMPED == 1 ? clamp(base, 0.0, 1.0) : base;
        // A dim texel gives the gain even if the shader clamps its result.
        labGain[side] = LAB_TEXTURED == 1 ? (labColorOf(side, vec4(0.0625)) - base) * 16.0 : vec4(0.0);
        for (int trial = 0; trial < 2 * LAB_AUDIT; ++trial) {
            vec4 texel = trial == 0 ? vec4(0.9, 0.3, 0.6, 0.7) : vec4(0.2, 0.8, 0.45, 1.0);
            misfit += distance(clamp(labColorOf(side, texel).rgb, 0.0, 1.0), clamp((base + labGain[side] * texel).rgb, 0.0, 1.0));
        }
    }
    labSample = labLookups + vec4(0.0, 0.0, 0.0, misfit);
#else
    gl_FrontColor = labColorOf(0, vec4(0.0));
    gl_FrontSecondaryColor = vec4(0.0); // or the fixed fragment stage may add it again
#endif
})";

const std::string fragmentStage = R"(
uniform sampler2D labImage;
void main() {
#if LAB_AUDIT
    bool onlySomeVerticesLookUp = abs(labSample.z - 0.5) < 0.49;
    gl_FragColor = vec4(float(labSample.w > 0.01 || onlySomeVerticesLookUp));
#else
    vec4 texel = LAB_TEXTURED == 1 ? texture2D(labImage, labSample.xy) : vec4(0.0);
    gl_FragColor = LAB_SIDES == 1 || gl_FrontFacing ? labBase[0] + labGain[0] * texel
                                                    : labBase[LAB_SIDES - 1] + labGain[LAB_SIDES - 1] * texel;
#endif
})";

} // namespace

PerVertexPrograms::PerVertexPrograms(const PairSources &pair, bool samplesTexture,
                                     const std::set<std::string> &maps, bool isFlat) {
    const MovedStage oneSided(pair, maps, false);
    const bool textured = samplesTexture && oneSided.looksUp;
    // Fixed function interpolates a separate highlight on its own, so their sum may pass 1 on the
    // way.
    const bool clamped =
        !textured && pair.frag.text.find("#define SEPARATE_SPECULAR 1") == std::string::npos;
    const auto sources = [&](bool twoSided, bool audited) {
        const bool ownFragmentStage = twoSided || !clamped;
        // glShadeModel flattens only gl_FrontColor. For varyings of our own, it takes GLSL 1.30.
        const bool hasFlatVaryings = isFlat && ownFragmentStage;
        std::string head = hasFlatVaryings ? "#version 130\n" : "#version 120\n";
        for (const auto &[name, value] :
             std::map<std::string, int>{{"SIDES", twoSided ? 2 : 1},
                                        {"TEXTURED", textured},
                                        {"CLAMPED", clamped},
                                        {"AUDIT", audited},
                                        {"OWN_FRAGMENT_STAGE", ownFragmentStage}})
            head += "#define LAB_" + name + " " + std::to_string(value) + "\n";
        const auto declared = [&](const std::string &storage) {
            return head + "#define LAB_SHADE " + (hasFlatVaryings ? "flat " + storage : "varying") +
                   varyings;
        };
        const MovedStage moved = twoSided ? MovedStage(pair, maps, true) : oneSided;
        std::vector<ShaderSource> all = {moved.vert,
                                         moved.frag,
                                         {GL_VERTEX_SHADER, "per-vertex main",
                                          declared("out") + fragmentStandIns + vertexStage}};
        if (ownFragmentStage)
            all.push_back(
                {GL_FRAGMENT_SHADER, "per-vertex texturing", declared("in") + fragmentStage});
        return all;
    };
    const auto build = [&](bool twoSided) {
        picture.init(sources(twoSided, false));
        if (textured) audit.init(sources(twoSided, true));
    };
    // Only the compiler knows whether an #if leaves gl_FrontFacing in.
    try {
        build(false);
    } catch (const std::runtime_error &) {
        if (!Code(pair.frag.text).mentions("gl_FrontFacing")) throw;
        build(true);
    }
}
