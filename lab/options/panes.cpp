#include "panes.h"

#include "flag_table.h"
#include "lab/base/text.h"
#include "lab/lessons/resolve.h"
#include "pane_labels.h"

#include <algorithm>

namespace {

// Any other mode against per-pixel. Choosing per-vertex swaps the sides.
std::vector<Choices> usualPanes(const Settings &settings) {
    if (settings.view == View::Single) return {{}};
    const Shading chosen = settings.shading;
    std::array modes = {chosen == Shading::PerPixel ? Shading::PerVertex : chosen,
                        Shading::PerPixel};
    if (chosen == Shading::PerVertex) std::swap(modes[0], modes[1]);
    return {{{"shading", nameOf(modes[0])}}, {{"shading", nameOf(modes[1])}}};
}

// The grid in which a round model is largest, or a strip if that is nearly as good.
glm::ivec2 gridFor(int count, glm::ivec2 size) {
    const auto sideIn = [&](int columns) {
        return std::min(size.x / columns, size.y / ((count + columns - 1) / columns));
    };
    int best = count;
    for (int columns = count - 1; columns > 0; --columns)
        if (sideIn(columns) > sideIn(best) * 1.05 && (count > 2 || size.y > size.x)) best = columns;
    const int rows = (count + best - 1) / best;
    return {(count + rows - 1) / rows, rows};
}

// Panes that build their files alike share one copy of the pair.
void numberCopies(std::vector<Pane> &panes) {
    for (size_t i = 0; i < panes.size(); ++i) {
        PairChoice &own = panes[i].scene.shaders;
        const auto isAlike = [&](const Pane &pane) {
            return pane.scene.shaders.defines == own.defines &&
                   pane.scene.shaders.binds == own.binds;
        };
        own.copy = int(std::find_if(panes.begin(), panes.end(), isAlike) - panes.begin());
    }
}

} // namespace

std::string labelOf(Shading shading) {
    return shading == Shading::Fixed ? "FIXED FUNCTION" : upperCase(nameOf(shading));
}

View viewOf(const Settings &settings) {
    if (settings.panes.empty()) return settings.view;
    return settings.panes.size() == 2 && settings.view != View::Single ? settings.view
                                                                       : View::SideBySide;
}

Settings withPane(const Settings &settings, const Choices &pane) {
    Settings own = settings;
    if (setsFlag(pane, "lesson")) {
        Choices choices = choicesOf(settings, settings.given);
        dropFlag(choices, "pane");
        choices.push_back(*std::find_if(
            pane.begin(), pane.end(), [](const auto &choice) { return choice.first == "lesson"; }));
        own = settingsFrom(choices);
    }
    if (setsFlag(pane, "shader")) own.shader.clear();
    applyChoices(pane, own);
    own.panes.clear();
    own.view = View::Single;
    return own;
}

std::vector<Pane> panesOf(const Settings &settings) {
    const std::vector<Choices> choices =
        settings.panes.empty() ? usualPanes(settings) : settings.panes;
    const View view = viewOf(settings);
    const int count = int(choices.size());
    glm::ivec2 grid = settings.panes.empty() ? glm::ivec2(count, 1) : gridFor(count, settings.size);
    if (view != View::SideBySide) grid = {1, 1};
    const glm::ivec2 size = glm::max(settings.size / grid, 1);

    std::vector<Pane> panes;
    for (int i = 0; i < count; ++i) {
        Settings own = withPane(settings, choices[i]);
        own.size = size;
        // Even the tutorial zooms out when its picture is cut in two.
        if (settings.panes.empty() && view == View::SideBySide && own.lesson == "tutorial")
            own.zoom *= std::min(float(size.x) / float(size.y), 1.0F);
        Pane &pane = panes.emplace_back(Pane{own, sceneOf(own), {0, 0}, ""});
        const int row = i / grid.x, missing = std::max((row + 1) * grid.x - count, 0);
        if (view == View::SideBySide)
            pane.corner = {i % grid.x * size.x + missing * size.x / 2,
                           settings.size.y - (row + 1) * size.y};
    }
    if (view == View::Wipe) {
        const int split = int(float(size.x) * settings.wipe);
        panes[0].scene.visible.z = split;
        panes[1].scene.visible = {split, 0, size.x - split, size.y};
    }
    addLabels(panes, choices);
    numberCopies(panes);
    return panes;
}
