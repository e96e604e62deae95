#include "parameter.h"

#include "lab/base/text.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace {

using Words = std::vector<std::string>;

// Lets one piece of code treat a lone number as a vector with one component.
template <class Value>
auto &component(Value &value, [[maybe_unused]] int index) {
    if constexpr (std::is_arithmetic_v<Value>)
        return value;
    else
        return value[index];
}

template <class Value>
constexpr int componentCount() {
    if constexpr (std::is_arithmetic_v<Value>)
        return 1;
    else
        return Value::length();
}

} // namespace

Parameter &Parameter::onKey(char newKey, const std::string &does) {
    keyHelp = does;
    key = newKey;
    return *this;
}

Parameter &Parameter::forAllPanes() {
    isShared = true;
    return *this;
}

Parameter &Parameter::offering(const std::string &spaceSeparated) {
    offered = split(spaceSeparated, ' ');
    return *this;
}

Parameter &Parameter::shownAs(std::vector<PanelLine> lines, float step) {
    panel = std::move(lines);
    dragStep = step;
    return *this;
}

Parameter &Parameter::onlyIf(const std::string &rule,
                             const std::function<bool(const Settings &)> &holds) {
    valid += ", " + rule;
    parse = [inner = parse, holds](Settings &settings, const std::string &text) {
        return inner(settings, text) && holds(settings);
    };
    return *this;
}

void Parameter::set(Settings &settings, const std::string &text) const {
    Settings changed = settings;
    if (!parse(changed, text))
        throw std::runtime_error("--" + flag + " cannot be '" + text + "'. It takes " + valid +
                                 ".");
    settings = std::move(changed);
}

std::string Parameter::get(const Settings &settings) const {
    return joined(values(settings), " ");
}

std::string Parameter::valueAfter(const Settings &settings) const {
    const auto now = std::find(offered.begin(), offered.end(), get(settings));
    return now == offered.end() || now + 1 == offered.end() ? offered.front() : now[1];
}

std::string withCommas(const std::vector<float> &numbers) {
    Words parts;
    for (const float number : numbers) parts.push_back(exactly(number));
    return joined(parts, ",");
}

Parameter plainParameter(const std::string &flag, const std::string &valueName,
                         const std::string &help) {
    Parameter parameter;
    parameter.flag = flag;
    parameter.valueName = valueName;
    parameter.help = help;
    return parameter;
}

Parameter switchParameter(const std::string &flag, bool Settings::*field, const std::string &help) {
    Parameter parameter = plainParameter(flag, "", help).offering("on off");
    parameter.valid = "no value, or =off";
    parameter.parse = [field](Settings &settings, const std::string &text) {
        settings.*field = text == "on";
        return text == "on" || text == "off";
    };
    parameter.values = [field](const Settings &s) { return Words{s.*field ? "on" : "off"}; };
    return parameter;
}

Parameter textParameter(const std::string &flag, const std::string &valueName,
                        std::string Settings::*field, const std::string &help,
                        const std::string &valid) {
    Parameter parameter = plainParameter(flag, valueName, help);
    parameter.valid = valid;
    parameter.parse = [field](Settings &settings, const std::string &text) {
        settings.*field = text;
        return !text.empty();
    };
    parameter.values = [field](const Settings &settings) { return Words{settings.*field}; };
    return parameter;
}

Parameter choiceParameter(const std::string &flag, const std::string &valueName, const Words &names,
                          const std::string &help,
                          const std::function<size_t(const Settings &)> &chosen,
                          const std::function<void(Settings &, size_t)> &choose) {
    Parameter parameter = plainParameter(flag, valueName, help);
    parameter.offered = names;
    parameter.valid = "one of " + joined(names, ", ");
    parameter.parse = [names, choose](Settings &settings, const std::string &text) {
        const auto found = std::find(names.begin(), names.end(), lowerCase(text));
        if (found != names.end()) choose(settings, found - names.begin());
        return found != names.end();
    };
    parameter.values = [names, chosen](const Settings &s) { return Words{names.at(chosen(s))}; };
    return parameter;
}

template <class Value>
Parameter numberParameter(const std::string &flag, const std::string &valueName,
                          Value Settings::*field, float low, float high, const std::string &help) {
    using Number = std::decay_t<decltype(component(std::declval<Value &>(), 0))>;
    constexpr int count = componentCount<Value>();
    constexpr bool whole = std::is_integral_v<Number>;
    const char separator = valueName == "WxH" ? 'x' : ',';

    Parameter parameter = plainParameter(flag, valueName, help);
    parameter.low = low;
    parameter.high = high;
    parameter.isWhole = whole;
    parameter.valid = (count > 1 ? valueName + ", each " : "") +
                      (whole ? "a whole number" : "a number") + " from " + exactly(low) + " to " +
                      exactly(high);
    parameter.parse = [=](Settings &settings, const std::string &text) {
        const std::vector<float> numbers = numbersIn(lowerCase(text), separator);
        if (numbers.size() != count) return false;
        for (int i = 0; i < count; ++i) {
            if (numbers[i] < low || numbers[i] > high) return false;
            if (whole && numbers[i] != std::floor(numbers[i])) return false;
            component(settings.*field, i) = Number(numbers[i]);
        }
        return true;
    };
    parameter.values = [=](const Settings &settings) {
        Words parts(count);
        for (int i = 0; i < count; ++i) parts[i] = exactly(float(component(settings.*field, i)));
        return Words{joined(parts, {separator})};
    };
    return parameter;
}

using Text = const std::string &;
template Parameter numberParameter(Text, Text, int Settings::*, float, float, Text);
template Parameter numberParameter(Text, Text, float Settings::*, float, float, Text);
template Parameter numberParameter(Text, Text, glm::ivec2 Settings::*, float, float, Text);
template Parameter numberParameter(Text, Text, glm::vec2 Settings::*, float, float, Text);
template Parameter numberParameter(Text, Text, glm::vec3 Settings::*, float, float, Text);
template Parameter numberParameter(Text, Text, glm::vec4 Settings::*, float, float, Text);
