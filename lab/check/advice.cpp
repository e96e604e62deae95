#include "advice.h"

#include "lab/base/text.h"

#include <algorithm>
#include <regex>

std::string nameFor(const Subject &subject, const std::vector<std::string> &roles,
                    const std::string &otherwise) {
    for (const std::string &role : roles)
        if (const Input *input = subject.reading.find(role)) return input->variable.name;
    return otherwise;
}

std::string adviceOn(Slip slip, const Subject &subject) {
    if (slip == Slip::None) return "";
    const std::vector<std::string> &reflections = subject.guarded.reflections;
    const SlipInfo &info = infoOf(slip);
    std::vector<std::string> places = {"light-position", "to-light", "from-light"};
    if (info.row == Row::Directional) std::rotate(places.begin(), places.begin() + 1, places.end());
    const bool isOneOfSeveral =
        subject.reading.slots.size() > 1 && info.row != Row::Directional && info.row != Row::Point;
    if (isOneOfSeveral) places.clear();
    const std::pair<const char *, std::string> names[] = {
        {"normal", nameFor(subject, {"normal"}, "gl_Normal")},
        {"position", nameFor(subject, {"position"}, "gl_Vertex")},
        {"light", nameFor(subject, places,
                          subject.readsLightState ? "gl_LightSource[i].position" : "the light")},
        {"eye", nameFor(subject, {"eye-position"}, "the eye")},
        {"reflect", reflections.empty() ? "" : reflections[0]}};
    std::string advice = info.advice;
    // With no call of reflect to turn round, the picture cannot say which of the two is flipped.
    if (slip == Slip::FlippedViewer && reflections.empty())
        advice = "The highlight is on the far side, so V or R is flipped. Both point away from the "
                 "surface, and V runs to $eye.";
    for (const auto &[key, name] : names)
        if (const size_t at = advice.find('$' + std::string(key)); at != std::string::npos)
            advice.replace(at, std::string(key).size() + 1, name);
    return advice;
}

std::string formulaOf(const glm::vec3 &fallOff) {
    std::vector<std::string> parts;
    for (int i = 0; i < 3; ++i) {
        const std::string k = inShort(fallOff[i]), power = std::array{"", " d", " d^2"}.at(i);
        if (k != "0") parts.push_back(k == "1" && i > 0 ? power.substr(1) : k + power);
    }
    return "1/(" + joined(parts, " + ") + ")";
}

std::string inShort(float value) {
    const int decimals =
        std::abs(value) < 1e-5F ? 0 : 2 - int(std::floor(std::log10(std::abs(value))));
    static const std::regex zeros(R"(\.0*$|(\.\d*[1-9])0+$)");
    return std::regex_replace(rounded(value, std::max(decimals, 0)), zeros, "$1");
}

std::string inShort(const glm::vec3 &value) {
    const std::string x = inShort(value.x), y = inShort(value.y), z = inShort(value.z);
    return x == y && y == z ? x : "(" + x + ", " + y + ", " + z + ")";
}
