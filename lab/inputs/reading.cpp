#include "reading.h"

#include "lab/base/text.h"
#include "roles.h"

#include <algorithm>

namespace {

const std::vector<std::string> spaceNames = {"world", "eye", "object"};

} // namespace

bool readRole(const std::string &text, Input &input) {
    const std::vector<std::string> parts = split(lowerCase(text), ':');
    input.role = roleNamed(parts[0]);
    for (size_t i = 1; i < parts.size(); ++i) {
        const std::string &part = parts[i];
        const auto space = std::find(spaceNames.begin(), spaceNames.end(), part);
        if (space != spaceNames.end()) {
            input.space = Space(space - spaceNames.begin());
            input.spaceIsOpen = false;
        } else if (part == "xd2") {
            input.undoesFallOff = true;
        } else if (part == "x255") {
            input.scale = 255;
        } else if (part.size() == 1 && part >= "0" && part <= "7") {
            input.light = std::stoi(part);
        } else {
            return false;
        }
    }
    return input.role != nullptr || parts[0] == "none";
}

void offer(Input &input, const std::string &roleTexts) {
    const std::vector<std::string> texts = split(roleTexts, ' ');
    input.spaceIsOpen = true;
    input.options.clear();
    for (auto text = texts.rbegin(); text != texts.rend(); ++text) {
        readRole(*text, input);
        if (texts.size() > 1) input.options.insert(input.options.begin(), input.role);
    }
    input.why = "name";
    input.isFinal = input.role == nullptr; // it is known to need nothing
}

std::string roleText(const Input &input) {
    if (input.role == nullptr) return "none";
    std::string text = input.role->name;
    if (input.role->family == Role::Spatial || input.is("normal-matrix"))
        text += ":" + spaceNames.at(size_t(input.space));
    if (input.slot < 0 && input.light > 0) text += ":" + std::to_string(input.light);
    return text + (input.scale == 255 ? ":x255" : "") + (input.undoesFallOff ? ":xd2" : "");
}

LightKind kindOf(const Light &light) {
    if (light.position.w == 0) return LightKind::Directional;
    return light.spotCutoff < 180 ? LightKind::Spot : LightKind::Point;
}

LightKind kindOf(const Meaning &meaning) {
    if (meaning.has("spot")) return LightKind::Spot;
    if (meaning.has("point")) return LightKind::Point;
    const bool counts = meaning.has("count") || meaning.has("scale"); // as in "dirCount"
    return meaning.has("directional") || (counts && meaning.has("direction"))
               ? LightKind::Directional
               : LightKind::Any;
}

bool Input::is(const std::string &roleName) const {
    return role != nullptr && role->name == roleName;
}

bool Input::isCone() const {
    return role != nullptr && startsWith(role->name, "cone-");
}

const Input *Reading::find(const std::string &roleName) const {
    for (const Input &input : inputs)
        if (input.is(roleName)) return &input;
    return nullptr;
}

bool Reading::hasCone() const {
    return std::any_of(inputs.begin(), inputs.end(), std::mem_fn(&Input::isCone));
}
