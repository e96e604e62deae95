#include "lint.h"

#include "code.h"
#include "lab/base/text.h"

#include <charconv>

std::vector<std::string> silentMistakes(const ShaderSource &vert, const ShaderSource &frag) {
    const Code vertCode(vert.text), fragCode(frag.text);
    std::vector<std::string> mistakes;
    const auto report = [&](const ShaderSource &source, int line, const std::string &message) {
        if (line > 0)
            mistakes.push_back(source.name + ":" + std::to_string(line) + ": warning: " + message);
    };
    const auto requireWritten = [&](const std::string &read, int line, const std::string &written) {
        if (!vertCode.mayWrite(written))
            report(frag, line,
                   read + " is read here, but " + vert.name + " never writes " + written);
    };

    // A varying's first mention is its declaration.
    for (const Code::Global &global : fragCode.globals())
        if (global.qualifier == "varying")
            requireWritten("the varying " + global.name, fragCode.lineOf(global.name, 1),
                           global.name);
    for (const auto &[read, written] : {std::pair{"gl_Color", "gl_FrontColor"},
                                        {"gl_SecondaryColor", "gl_FrontSecondaryColor"},
                                        {"gl_TexCoord", "gl_TexCoord"},
                                        {"gl_FogFragCoord", "gl_FogFragCoord"}})
        requireWritten(read, fragCode.lineOf(read), written);

    for (const Code::Global &global : vertCode.globals())
        if ((global.qualifier == "attribute" || global.qualifier == "in") &&
            vertCode.lineOf(global.name, 1) > 0)
            report(vert, vertCode.lineOf(global.name),
                   "nothing feeds the attribute " + global.name +
                       "; use gl_Vertex, gl_Normal, gl_Color or gl_MultiTexCoord0");
    for (int unit = 1; unit < 8; ++unit) {
        const std::string name = "gl_MultiTexCoord" + std::to_string(unit);
        report(vert, vertCode.lineOf(name),
               "nothing feeds the attribute " + name + "; use gl_MultiTexCoord0");
    }

    if (!vertCode.mayWrite("gl_Position"))
        report(vert, vertCode.lineOf("main"), "gl_Position is never written");
    if (!fragCode.mayWrite("gl_FragColor") && !fragCode.mayWrite("gl_FragData") &&
        !fragCode.mentions("out"))
        report(frag, fragCode.lineOf("main"), "gl_FragColor is never written");
    return mistakes;
}

std::string withSourceLines(const std::string &message, const ShaderSource &source) {
    const std::vector<std::string> lines = split(source.text, '\n');
    std::vector<std::string> result;
    size_t lastShown = 0;
    for (const std::string &complaint : split(message, '\n')) {
        result.push_back(complaint);
        if (!startsWith(complaint, source.name + ":")) continue;
        size_t line = 0;
        std::from_chars(complaint.data() + source.name.size() + 1,
                        complaint.data() + complaint.size(), line);
        if (line == 0 || line > lines.size() || line == lastShown) continue;
        const std::string &text = lines[line - 1];
        result.push_back("    " +
                         text.substr(std::min(text.find_first_not_of(" \t"), text.size()), 200));
        lastShown = line;
    }
    return joined(result, "\n");
}
