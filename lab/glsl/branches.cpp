#include "branches.h"

#include "code.h"
#include "lab/base/text.h"

#include <set>

ShaderSource withoutDeadBranches(ShaderSource source) {
    static const std::set<std::string> conditions = {"if",   "ifdef", "ifndef",
                                                     "elif", "else",  "endif"},
                                       macros = {"define", "undef"};
    const Code code(source.text);
    std::vector<std::string> lines = split(source.text, '\n');
    // A stretch is the lines between two conditions. The conditions' own lines have -1.
    std::vector<int> stretchOf(lines.size(), 0);

    // A shader of the directives alone, which uses a uniform for each stretch that is left in.
    std::string head, sum;
    int stretches = 0;
    size_t done = 0;
    for (size_t at = 0; at < code.tokens().size(); ++at) {
        if (code.textAt(at) != "#" || size_t(code.tokens()[at].line) <= done) continue;
        const std::string &kind = code.textAt(at + 1);
        const bool isCondition = conditions.count(kind) > 0;
        for (; done + 1 < size_t(code.tokens()[at].line); ++done) stretchOf[done] = stretches;
        std::string directive;
        for (bool goesOn = true; goesOn && done < lines.size(); ++done) {
            directive += lines[done] + "\n";
            stretchOf[done] = isCondition ? -1 : stretches;
            goesOn = !lines[done].empty() && lines[done].back() == '\\';
        }
        if (kind == "version") head = directive + head;
        if (isCondition || macros.count(kind) > 0) sum += directive;
        if (!isCondition) continue;
        const std::string name = "labStretch" + std::to_string(++stretches);
        head += "uniform float " + name + ";\n";
        sum += "+ " + name + "\n";
    }
    if (stretches == 0) return source;
    for (; done < lines.size(); ++done) stretchOf[done] = stretches;

    Program program;
    const ShaderSource directives{GL_VERTEX_SHADER, source.name,
                                  head + "void main() { gl_Position.x = 0.0\n" + sum + ";}"};
    program.init({directives, {GL_FRAGMENT_SHADER, source.name, "void main() {}"}});
    for (size_t i = 0; i < lines.size(); ++i) {
        const std::string name = "labStretch" + std::to_string(stretchOf[i]);
        if (stretchOf[i] != 0 && glGetUniformLocation(program.id(), name.c_str()) < 0)
            lines[i].clear();
    }
    source.text = joined(lines, "\n");
    return source;
}
