// From flags to settings, and back.
#include "flag_table.h"
#include "lab/base/text.h"
#include "lab/lessons/catalog.h"

#include <algorithm>

namespace {

std::string shellQuoted(const std::string &word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("+,-./:=_").find(char(c)) != std::string_view::npos;
    };
    if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return word;
    return "'" + joined(split(word, '\''), "'\\''") + "'";
}

} // namespace

bool setsFlag(const Choices &choices, const std::string &flag) {
    return std::any_of(choices.begin(), choices.end(),
                       [&](const auto &choice) { return choice.first == flag; });
}

void dropFlag(Choices &choices, const std::string &flag) {
    choices.erase(std::remove_if(choices.begin(), choices.end(),
                                 [&](const auto &choice) { return choice.first == flag; }),
                  choices.end());
}

void applyChoices(const Choices &choices, Settings &settings) {
    for (const auto &[flag, text] : choices) parameter(flag).set(settings, text);
}

Settings settingsFrom(const Choices &choices) {
    Settings chosen, settings;
    for (const auto &[flag, text] : choices) {
        if (flag == "lesson") parameter(flag).set(chosen, text);
        chosen.given.insert(flag);
    }
    applyChoices(lessonOf(chosen).preset, settings);
    if (chosen.given.count("pane") > 0) settings.panes.clear();
    applyChoices(choices, settings);
    settings.given = chosen.given;
    return settings;
}

Choices choicesOf(const Settings &settings, const std::set<std::string> &always) {
    Choices choices;
    Settings soFar = settingsFrom({{"lesson", settings.lesson}});
    for (const Parameter &p : parameters()) {
        if (always.count(p.flag) == 0 && p.values(settings) == p.values(soFar)) continue;
        for (const std::string &value : p.values(settings)) choices.emplace_back(p.flag, value);
        // A material brings its parts with it.
        if (p.flag == "material" && !settings.material.empty()) p.set(soFar, settings.material);
    }
    return choices;
}

std::string commandFor(const Settings &settings) {
    // The window and `render` have different default sizes. What was typed matters to a pane that
    // has a lesson of its own.
    std::set<std::string> always = {"lesson", "size"};
    for (const Choices &pane : settings.panes)
        if (setsFlag(pane, "lesson")) always.insert(settings.given.begin(), settings.given.end());
    std::string command = "teapot-lab";
    for (const auto &[flag, value] : choicesOf(settings, always))
        if (!parameter(flag).valueName.empty())
            command += " --" + flag + " " + shellQuoted(value);
        else
            command += " --" + flag + (value == "on" ? "" : "=off");
    return command;
}
