// Changes to the settings, for all the panes or for one.
#include "lab/base/text.h"
#include "lab/options/pane_text.h"
#include "window_state.h"

#include <algorithm>

namespace {

// Null if there is none.
const Parameter *firstDifference(const Settings &a, const Settings &b) {
    for (const Parameter &p : parameters())
        if (p.values(a) != p.values(b)) return &p;
    return nullptr;
}

void sortAsTheTable(Choices &choices) {
    std::stable_sort(choices.begin(), choices.end(), [](const auto &a, const auto &b) {
        return &parameter(a.first) < &parameter(b.first);
    });
}

// A pane's options, changed so that they turn the shared settings into the wanted ones.
Choices optionsGiving(const Settings &wanted, const Settings &shared, Choices own) {
    Settings given = withPane(shared, own);
    for (const Parameter &p : parameters()) {
        if (p.isShared || p.values(wanted) == p.values(given)) continue;
        dropFlag(own, p.flag);
        std::vector<std::string> inherited = p.values(withPane(shared, own));
        for (const std::string &value : p.values(wanted)) {
            const auto found = std::find(inherited.begin(), inherited.end(), value);
            if (found == inherited.end())
                own.emplace_back(p.flag, value);
            else
                inherited.erase(found);
        }
        sortAsTheTable(own);
        given = withPane(shared, own); // a material brings its parts, which then need no naming
    }
    return own;
}

// Whether the panes' own options hide the change. Throws if they cannot go with it.
bool isOverruled(const Settings &before, const Settings &after) {
    bool shows = after.panes.empty();
    for (const Choices &pane : after.panes) {
        const Settings own = withPane(after, pane);
        shows = shows || firstDifference(withPane(before, pane), own) != nullptr;
    }
    return !shows;
}

} // namespace

Settings WindowState::current() const {
    return chosenPane < 0 ? settings : withPane(settings, settings.panes.at(chosenPane));
}

bool WindowState::change(const std::function<void(Settings &)> &edit) {
    Settings wanted = current();
    edit(wanted);
    if (chosenPane >= 0) {
        Choices &own = settings.panes.at(chosenPane);
        own = optionsGiving(wanted, settings, own);
        return true;
    }
    const Parameter *changed = firstDifference(settings, wanted);
    if (changed != nullptr && isOverruled(settings, wanted)) {
        notice = "Each pane has its own " + changed->flag + ". E chooses one to change.";
        return false;
    }
    settings = wanted;
    return true;
}

bool WindowState::choose(const std::string &flag, const std::string &value) {
    if (flag == "lesson") {
        startLesson(value);
        return true;
    }
    const Parameter &chosen = parameter(flag);
    if (chosen.isShared) {
        Settings wanted = settings;
        chosen.set(wanted, value);
        if (wanted.view != View::Single && wanted.view != viewOf(wanted))
            throw std::runtime_error("The wipe and the difference take two panes.");
        settings = wanted;
    } else if (!change([&](Settings &some) { chosen.set(some, value); })) {
        return false;
    }
    notice += (notice.empty() ? "" : ",  ") + flag + ": " + value;
    return true;
}

void WindowState::startLesson(const std::string &name) {
    Settings fresh = settingsFrom({{"lesson", name}});
    if (name != settings.lesson) {
        if (fresh.panes.empty() && settings.panes.empty()) fresh.view = settings.view;
        if (!settings.shader.empty()) fresh.uniforms = settings.uniforms;
    }
    fresh.shader = settings.shader;
    if (!settings.shader.empty()) fresh.binds = settings.binds;
    fresh.model = ownModel;
    fresh.texture = settings.texture;
    fresh.size = settings.size;
    fresh.paused = settings.paused;
    fresh.samples = settings.samples;
    fresh.background = settings.background;
    settings = fresh;
    chosenPane = -1;
    probed.reset();
}

void WindowState::addPane() {
    std::vector<Choices> &panes = settings.panes;
    if (panes.size() == mostPanes)
        throw std::runtime_error("There may be " + std::to_string(mostPanes) + " panes.");
    // What is on show becomes panes that can be changed.
    if (panes.empty())
        for (const Pane &pane : panesOf(settings))
            panes.push_back(settings.view == View::Single
                                ? Choices()
                                : Choices{{"shading", nameOf(pane.settings.shading)}});
    // A caption would soon be untrue of the copy.
    Choices copy = chosenPane < 0 ? panes.back() : panes.at(chosenPane);
    dropFlag(copy, "label");
    panes.push_back(copy);
    settings.view = View::Single;
    chosenPane = int(panes.size()) - 1;
    probed.reset();
    notice = "Changes now go to the new pane. E chooses another, or all.";
}

void WindowState::removePane() {
    std::vector<Choices> &panes = settings.panes;
    if (panes.size() < 2) return;
    panes.erase(chosenPane < 0 ? panes.end() - 1 : panes.begin() + chosenPane);
    if (panes == std::vector<Choices>(1) &&
        settingsFrom({{"lesson", settings.lesson}}).panes.empty())
        panes.clear();
    settings.view = View::Single;
    chosenPane = -1;
    probed.reset();
}
