// Which inputs make up each of the shader's lights.
#include "naming.h"
#include "roles.h"

#include <algorithm>
#include <regex>

namespace {

bool belongsToALight(const Input &input) {
    static const std::regex ofLights("light|cone|spot|attenuation|product|^is-");
    return input.role != nullptr && !input.is("light-count") &&
           input.role->family != Role::Matrix &&
           (input.meaning.has("light") || std::regex_search(input.role->name, ofLights));
}

} // namespace

void findSlots(Reading &reading) {
    using Key = std::tuple<LightKind, std::string, int>;
    const auto keyOf = [](const Input &input) {
        const std::string &name = input.variable.name;
        const size_t dot = name.rfind('.');
        // The members of one struct are one light, whatever else their names hold.
        const std::string owner =
            dot == std::string::npos
                ? ""
                : name.substr(0, name.rfind(']') < dot ? name.rfind(']') + 1 : dot);
        if (owner.empty())
            return Key{kindOf(input.meaning), input.meaning.otherWords, input.meaning.number};
        const bool hasNumber = owner.back() == ']';
        return Key{LightKind::Any, withoutSubscripts(owner),
                   hasNumber ? std::stoi(owner.substr(owner.rfind('[') + 1)) : -1};
    };
    // A light is something that has a place. A cone's axis alone is not.
    std::map<Key, LightKind> places;
    for (const Input &input : reading.inputs) {
        const bool isDirection = input.is("to-light") || input.is("from-light");
        const bool isAxis = isDirection && kindOf(input.meaning) == LightKind::Spot;
        if ((input.is("light-position") || isDirection) && !isAxis &&
            !(input.isFinal && input.light >= 0))
            places.emplace(keyOf(input), kindOf(input.meaning));
    }
    reading.slots.clear();
    for (auto [key, kind] : places) {
        const auto isItsPosition = [&, &key = key](const Input &input) {
            return input.is("light-position") && keyOf(input) == key;
        };
        if (kind == LightKind::Any && reading.has("light-position") &&
            std::none_of(reading.inputs.begin(), reading.inputs.end(), isItsPosition))
            kind = LightKind::Directional;
        reading.slots.push_back({kind, std::get<1>(key) + char('0' + int(kind))});
    }

    // Anything else that has a number follows the scene's lights in turn.
    std::map<std::string, int> followers;
    for (Input &input : reading.inputs) {
        input.slot = -1;
        if (input.isFinal && input.light >= 0) continue;
        const auto place = places.find(keyOf(input));
        if (belongsToALight(input) && place != places.end())
            input.slot = int(std::distance(places.begin(), place));
        else if (belongsToALight(input) && input.variable.name.find('[') != std::string::npos)
            input.light = followers[withoutSubscripts(input.variable.name)]++;
    }
}
