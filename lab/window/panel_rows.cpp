#include "panel_rows.h"

#include "lab/base/text.h"
#include "lab/inputs/roles.h"
#include "lab/inputs/values.h"
#include "lab/lessons/catalog.h"

#include <algorithm>

namespace {

using Numbers = std::vector<float>;

Row parameterRow(const Parameter &parameter, const PanelLine &line, const Settings &settings) {
    const auto set = [&parameter](Settings &target, Numbers values) {
        for (float &value : values) value = std::clamp(value, parameter.low, parameter.high);
        Settings changed = target;
        if (parameter.parse(changed, withCommas(values))) target = changed;
    };
    return {line.name, line.suffix, numbersIn(parameter.get(settings), ','), parameter.dragStep,
            set};
}

Row uniformRow(const Variable &uniform, const Numbers &value) {
    Row row{uniform.name, "", value, uniform.kind == Variable::Float ? 0.01F : 0.1F};
    for (const float number : value)
        row.stepPerPixel = std::max(row.stepPerPixel, std::abs(number) / 200);
    row.set = [name = uniform.name](Settings &target, const Numbers &values) {
        target.uniforms[name] = values;
    };
    return row;
}

RowGroup addedLightRows(const Settings &settings, size_t index) {
    const auto move = [index](Settings &target, const Numbers &values) {
        const glm::vec4 position(values[0], values[1], values[2], std::max(values[3], 0.0F));
        if (position != glm::vec4(0)) target.addedLights.at(index).position = position;
    };
    const auto tint = [index](Settings &target, const Numbers &values) {
        const glm::vec3 color(values[0], values[1], values[2]);
        target.addedLights.at(index).color = glm::clamp(color, 0.0F, 1.0F);
    };
    const auto &[at, color] = settings.addedLights[index];
    return {"glLightfv(GL_LIGHT" + std::to_string(settings.lights + int(index)) + ", ...)",
            {{"GL_POSITION", "", {at.x, at.y, at.z, at.w}, 0.02F, move},
             {"GL_DIFFUSE", "", {color.r, color.g, color.b}, 0.01F, tint}}};
}

// A switch or a factor that the lab has only guessed at is worth a row.
bool isConstant(const Input &input) {
    return input.is("one") || input.is("two") || input.is("three") || input.is("texture-given");
}

bool readsAnyOf(const FedPair &pair, const std::string &spaceSeparated) {
    const std::vector<std::string> names = split(spaceSeparated, ' ');
    return std::any_of(names.begin(), names.end(),
                       [&](const std::string &name) { return pair.reads(name); });
}

void addRow(std::vector<RowGroup> &groups, const std::string &heading, const Row &row) {
    auto group = std::find_if(groups.begin(), groups.end(),
                              [&](const RowGroup &each) { return each.heading == heading; });
    if (group == groups.end()) group = groups.insert(group, {heading});
    group->rows.push_back(row);
}

} // namespace

size_t inheritedLights(const WindowState &state) {
    return state.chosenPane < 0 ? 0 : state.settings.addedLights.size();
}

std::vector<RowGroup> panelRowsOf(WindowState &state) {
    const Settings settings = state.current();
    const FedPair &pair = *state.pair();
    std::vector<RowGroup> groups;
    // These override the strengths below, so they must not pass unseen.
    if (const std::string terms = parameter("terms").get(settings);
        terms != parameter("terms").get({}))
        groups.push_back({terms == "none" ? "terms none: ambient is 1, the others 0"
                                          : "terms " + terms + ": the others are 0"});

    std::set<std::string> shown; // the parameters that have a row
    for (const Parameter &parameter : parameters())
        for (const PanelLine &line : parameter.panel) {
            if (parameter.values(settings).empty() || !readsAnyOf(pair, line.readAs)) continue;
            addRow(groups, line.call, parameterRow(parameter, line, settings));
            shown.insert(parameter.flag);
        }

    // An input shows the parameters that drive it, or else a value of its own.
    const InputValues values(pair.reading(), state.scene());
    for (const Input &input : pair.reading().inputs) {
        const Variable &variable = input.variable;
        if (input.role == nullptr || settings.uniforms.count(variable.name) > 0 ||
            isConstant(input)) {
            if (variable.isSettable())
                addRow(groups, "inputs", uniformRow(variable, values.of(input)));
            continue;
        }
        const std::vector<std::string> flags = split(input.role->flags, ' ');
        for (const std::string &flag : flags) {
            if (flag.empty() || !shown.insert(flag).second) continue;
            const PanelLine line{"inputs", flags.size() == 1 ? variable.name : flag, ""};
            addRow(groups, line.call, parameterRow(parameter(flag), line, settings));
        }
    }

    if (equationOf(settings).whole)
        for (size_t i = inheritedLights(state); i < settings.addedLights.size(); ++i)
            groups.push_back(addedLightRows(settings, i));
    return groups;
}
