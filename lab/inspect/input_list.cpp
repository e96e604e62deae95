#include "input_list.h"

#include "lab/base/text.h"
#include "lab/inputs/roles.h"
#include "lab/inputs/values.h"
#include "lab/options/parameter.h"

InputList::InputList(const FedPair &pair, const Scene &scene)
    : heading(pair.sources().vert.name + " and " + pair.sources().frag.name + ": " +
              pair.desktop().dialect) {
    const Reading &reading = pair.reading();
    const InputValues values(reading, scene);
    for (const Input &input : reading.inputs) {
        const Variable &variable = input.variable;
        Line line{variable.name,
                  (variable.isAttribute ? "attribute " : "uniform ") + variable.typeName,
                  roleText(input), input.why};
        if (scene.shaders.uniforms.count(variable.name) > 0)
            line = {line.name, line.type, "= " + withCommas(values.of(input)), "--uniform"};
        else if (input.role == nullptr)
            line = {line.name, line.type, "none = " + withCommas(variable.initial),
                    input.why.empty() ? "no role fits" : input.why};
        lines.push_back(line);
    }

    const auto remark = [&](bool applies, const std::string &text) {
        if (applies) remarks.push_back(text);
    };
    remark(!pair.desktop().lacking.empty(), pair.desktop().lacking + ", so it runs as that.");
    remark(!reading.hasModel,
           "It has no model matrix of its own, so its world turns with the model.");
    remark(!reading.hasView, "It has no view matrix, so its world is eye space.");
    remark(!reading.hasProjection, "It has no projection matrix, so another one includes that.");
    remark(reading.transposed, "It multiplies row vectors, so the matrices are transposed.");
    remark(reading.has("light-position"),
           "A directional light's position is " +
               (reading.sunDistance == 0 ? "a unit vector."
                                         : "a point " + exactly(reading.sunDistance) + " away."));
    remark(reading.slots.size() > 1,
           "It has " + std::to_string(reading.slots.size()) +
               " lights. The scene's take those that suit them best, and the rest are black.");
}

std::string InputList::text() const {
    size_t nameWidth = 0, typeWidth = 0, roleWidth = 0;
    for (const Line &line : lines) {
        nameWidth = std::max(nameWidth, line.name.size());
        typeWidth = std::max(typeWidth, line.type.size());
        roleWidth = std::max(roleWidth, line.role.size());
    }
    const auto column = [](const std::string &text, size_t width) {
        return text + std::string(width + 2 - text.size(), ' ');
    };
    std::string text = heading + "\n";
    for (const Line &line : lines)
        text += column(line.name, nameWidth) + column(line.type, typeWidth) +
                column(line.role, roleWidth) + line.why + "\n";
    if (lines.empty()) text += "It reads only OpenGL's built-in state.\n";
    for (const std::string &remark : remarks) text += remark + "\n";
    return printable(text);
}
