#include "verdict.h"

#include <iomanip>
#include <sstream>

const std::array<RowInfo, rowCount> rowInfo = {{
    {"compiles", "The compiler's first message is the one to fix."},
    {"transform",
     "gl_Position must be gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex, in that order."},
    {"diffuse", "The term is max(dot(N, L), 0.0) times the material's diffuse colour, with L "
                "pointing at the light."},
    {"light-color", "The diffuse term is not multiplied by gl_LightSource[i].diffuse."},
    {"normal-matrix", "Normals go through gl_NormalMatrix; the modelview matrix, or none, bends "
                      "them under scaling."},
    {"per-pixel",
     "Light is worked out in the vertex shader; pass the normal on, and light each fragment."},
    {"renormalize",
     "Interpolation shortens the normal, so normalize it again in the fragment shader."},
    {"directional",
     "When position.w is 0, L is normalize(position.xyz), which is in eye space already."},
    {"point", "When position.w is 1, L runs from the eye-space position to the light, and is "
              "normalised per fragment."},
    {"attenuation", "All of a point light's terms are divided by k0 + k1*d + k2*d*d, with d "
                    "measured per fragment."},
    {"spot", "Inside the cone all terms get pow(dot(-L, normalize(spotDirection)), spotExponent), "
             "and a cutoff of 180 is no cone."},
    {"ambient",
     "The term is the light's ambient times the material's, on both sides, and not a constant."},
    {"scene-ambient",
     "gl_LightModel.ambient times the material's ambient is added once, apart from any light."},
    {"emission", "gl_FrontMaterial.emission is added once, and nothing multiplies it."},
    {"specular", "The term is pow(max(dot(N, H), 0.0), shininess) times the light's and the "
                 "material's specular colours."},
    {"unlit-side",
     "Where dot(N, L) is negative, the light must add no highlight and take nothing away."},
    {"lights", "Loop over gl_LightSource, and add up each light's terms using its own index."},
    {"alpha", "Alpha is the material's diffuse alpha (or gl_Color.a), neither lit nor a constant."},
}};

const std::array<Row, rowCount> allRows = [] {
    std::array<Row, rowCount> rows{};
    for (size_t i = 0; i < rowCount; ++i) rows[i] = Row(i);
    return rows;
}();

const char *nameOf(Mark mark) {
    return std::array{"skipped", "pass", "fail", "absent"}.at(size_t(mark));
}

std::string packed(const Verdict &verdict) {
    std::ostringstream out;
    out << std::quoted(verdict.reason) << std::quoted(verdict.renderer);
    for (const RowVerdict &row : verdict.rows) {
        out << int(row.mark) << std::quoted(row.detail);
        for (const std::string &png : row.pngs) out << std::quoted(png);
    }
    for (const std::string &line : verdict.reading) out << std::quoted(line);
    return out.str();
}

Verdict unpacked(const std::string &bytes) {
    std::istringstream in(bytes);
    Verdict verdict;
    in >> std::quoted(verdict.reason) >> std::quoted(verdict.renderer);
    for (RowVerdict &row : verdict.rows) {
        int mark = 0;
        in >> mark >> std::quoted(row.detail);
        row.mark = Mark(mark);
        for (std::string &png : row.pngs) in >> std::quoted(png);
    }
    for (std::string line; in >> std::quoted(line);) verdict.reading.push_back(line);
    return verdict;
}
