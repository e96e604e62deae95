#include "verdict.h"

#include <iomanip>
#include <sstream>

const std::array<RowInfo, rowCount> rowInfo = {{
    {"compiles", "The compiler's first message is the one to fix."},
    {"transform", "A vertex lands at projection * view * model * position."},
    {"diffuse", "The term is max(dot(N, L), 0.0) times the material's diffuse colour."},
    {"light-color", "The diffuse term is multiplied by the light's diffuse colour."},
    {"normal-matrix",
     "Normals go through the inverse transpose of the matrix that positions go through."},
    {"per-pixel", "Each fragment is lit from its own normal."},
    {"renormalize", "Interpolation shortens the normal, so the fragment shader must normalise it."},
    {"directional", "For a directional light, L is its unit direction, in the normal's space."},
    {"point", "For a point light, L is the unit vector from each fragment to the light, in the "
              "normal's space."},
    {"attenuation",
     "A point light's terms are divided by k0 + k1*d + k2*d*d, with d measured per fragment."},
    {"spot",
     "Outside the cone a light gives nothing. Inside, its terms are multiplied by a power of the "
     "cosine from its axis. A cutoff of 180 is no cone."},
    {"ambient",
     "The term is the light's ambient colour times the material's, alike on both sides."},
    {"scene-ambient",
     "The scene's ambient colour times the material's is added once, apart from any light."},
    {"emission", "The material's emission is added once, and nothing multiplies it."},
    {"specular", "The highlight is a power of N.H or of R.V, times the light's and the material's "
                 "specular colours."},
    {"unlit-side",
     "Where dot(N, L) is negative, a light adds no highlight and takes nothing away."},
    {"lights", "Each light's terms are added up, from that light's own values."},
    {"alpha", "Alpha is the material's, and is not lit."},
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
        out << int(row.mark) << std::quoted(row.detail) << std::quoted(row.advice);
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
        in >> mark >> std::quoted(row.detail) >> std::quoted(row.advice);
        row.mark = Mark(mark);
        for (std::string &png : row.pngs) in >> std::quoted(png);
    }
    for (std::string line; in >> std::quoted(line);) verdict.reading.push_back(line);
    return verdict;
}
