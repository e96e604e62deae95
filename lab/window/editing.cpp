// Changes to the settings, for all the panes or for one.
#include "lab/base/text.h"
#include "lab/options/pane_text.h"
#include "window_state.h"

#include <algorithm>

Settings WindowState::current() const {
    return chosenPane < 0 ? settings : withPane(settings, settings.panes.at(chosenPane));
}

void WindowState::change(const std::function<void(Settings &)> &edit) {
    if (chosenPane < 0) return edit(settings);
    Settings after = current();
    edit(after);
    Choices &own = settings.panes.at(chosenPane);
    for (const Parameter &p : parameters()) {
        // A material brings its parts with it, and those need not be named too.
        if (p.isShared || p.values(after) == p.values(current())) continue;
        dropFlag(own, p.flag);
        const std::vector<std::string> shared = p.values(current());
        for (const std::string &value : p.values(after))
            if (std::count(shared.begin(), shared.end(), value) == 0)
                own.emplace_back(p.flag, value);
        own = paneChoicesIn(textOf(own)); // in the table's order, as the printed command would give
    }
}

void WindowState::choose(const std::string &flag, const std::string &value) {
    if (flag == "lesson") return startLesson(value);
    const Parameter &chosen = parameter(flag);
    if (chosen.isShared)
        chosen.set(settings, value);
    else
        change([&](Settings &some) { chosen.set(some, value); });
    notice += (notice.empty() ? "" : ",  ") + flag + ": " + value;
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
