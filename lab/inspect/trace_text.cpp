// A trace, for people.
#include "lab/base/text.h"
#include "lab/glsl/types.h"
#include "trace.h"

#include <cmath>
#include <utility>

std::string textOf(const Trace::Numbers &numbers, const std::string &type, int decimals) {
    const bool isWhole = type.find_first_of("iub") == 0; // int, uint, bool and their vectors
    std::vector<std::string> parts;
    for (const float number : numbers) {
        if (std::isfinite(number))
            parts.push_back(rounded(number, isWhole ? 0 : decimals));
        else if (std::isnan(number))
            parts.emplace_back("NaN");
        else
            parts.emplace_back(number > 0 ? "inf" : "-inf");
        if (parts.size() % shapeOf(type).rows == 0 && parts.size() < numbers.size())
            parts.back() += " "; // a column's end
    }
    return joined(parts, " ");
}

std::string textOf(const Trace &trace) {
    std::string text;
    for (const std::string &note : trace.notes) text += "note            " + note + "\n";
    std::optional<int> corner; // of the last heading
    for (const Trace::Entry &entry : trace.entries) {
        if (std::exchange(corner, entry.corner) != entry.corner)
            text += entry.corner < 0 ? "What the shader has at this pixel:\n"
                                     : "What it has at corner " + std::to_string(entry.corner + 1) +
                                           " of the triangle:\n";
        for (size_t turn = 0; turn < entry.values.size(); ++turn) {
            if (turn == mostTurns && entry.turns > mostTurns + 1)
                text +=
                    "(that line ran " + std::to_string(entry.turns) + " times; the last follows)\n";
            text += entry.site.place + "  " + entry.nameOn(turn) + "  " +
                    textOf(entry.values[turn], entry.site.type, 4) + "\n";
        }
    }
    return printable(text);
}
