#include "spellings.h"

#include "lab/base/text.h"

#include <regex>

std::string withPortableSpellings(const std::string &message) {
    static const std::pair<std::regex, const char *> spellings[] = {
        {std::regex(R"(type (vec[34]|float) cannot be assigned to variable of type (vec[234]))"),
         "write $2(...) round the value"},
        {std::regex(R"(type (int|vec[234]) cannot be assigned to variable of type float)"),
         "write float(...) round the value"},
        {std::regex("vector size mismatch"),
         "take .xyz of the vec4, so that both sides are one size"},
        {std::regex("could not implicitly convert"), "write a whole number as 2.0, not 2"},
        {std::regex("from a matrix in GLSL 1.10|Float suffixes"),
         "start the file with #version 120"},
        {std::regex("no function with name 'texture(2D|Cube)'"), "call texture"},
        {std::regex("no function with name 'texture'"), "call texture2D, or use #version 130"},
        {std::regex("no function with name 'inverse'"), "use #version 140 or later"},
        {std::regex("no function with name 'saturate'"), "write clamp(x, 0.0, 1.0)"},
        {std::regex("no function with name 'lerp'"), "call mix"},
        {std::regex("`gl_FragColor' undeclared"), "declare 'out vec4 color;' and write to that"}};
    std::vector<std::string> lines = split(message, '\n');
    for (std::string &line : lines)
        for (const auto &[pattern, spelling] : spellings)
            if (std::smatch found; line.size() < 500 && std::regex_search(line, found, pattern)) {
                line += ". Some drivers allow this. For them all, " + found.format(spelling);
                break;
            }
    return joined(lines, "\n");
}
