#include "lint.h"

#include "declarations.h"

std::vector<std::string> silentMistakes(const ShaderSource &vert, const ShaderSource &frag) {
    const Code vertCode(vert.text), fragCode(frag.text);
    std::vector<std::string> mistakes;
    const auto report = [&](const ShaderSource &source, int line, const std::string &message) {
        if (line > 0) mistakes.push_back(source.placeOf(line) + ": warning: " + message);
    };
    const auto requireWritten = [&](const std::string &read, int line, const std::string &written) {
        if (!vertCode.mayWrite(written))
            report(frag, line,
                   read + " is read here, but " + vert.name + " never writes " + written);
    };

    // A varying's first mention is its declaration.
    for (const Declaration &input : declarationsIn(fragCode))
        if (input.storage == "varying" ||
            (input.storage == "in" && !input.isBlock() && input.location < 0))
            for (const Declaration::Name &name : input.names)
                requireWritten("the varying " + name.text, fragCode.lineOf(name.text, 1),
                               name.text);
    for (const auto &[read, written] : {std::pair{"gl_Color", "gl_FrontColor"},
                                        {"gl_SecondaryColor", "gl_FrontSecondaryColor"},
                                        {"gl_TexCoord", "gl_TexCoord"},
                                        {"gl_FogFragCoord", "gl_FogFragCoord"}})
        requireWritten(read, fragCode.lineOf(read), written);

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
