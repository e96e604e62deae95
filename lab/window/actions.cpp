#include "actions.h"

#include "lab/base/outputs.h"
#include "lab/base/text.h"
#include "lab/lessons/catalog.h"
#include "lab/mesh/shapes.h"

#include <GL/freeglut.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace {

void setShading(WindowState &state, Shading shading) {
    state.change([&](Settings &settings) { settings.shading = shading; });
}

void togglePerVertex(WindowState &state) {
    const Shading now = state.current().shading;
    if (now == Shading::PerPixel) return setShading(state, Shading::PerVertex);
    setShading(state, now == Shading::PerVertex ? Shading::PerPixel : state.shaderMode);
}

Command toggling(Shading mode) {
    return [mode](WindowState &state) {
        setShading(state, state.current().shading == mode ? state.shaderMode : mode);
    };
}

void toggleTorus(WindowState &state) {
    state.change([&](Settings &settings) {
        std::string usual = state.ownModel;
        const std::string lessonsModel = lessonOf(settings).scenery[0].model;
        const std::string other = usual.empty() && lessonsModel == "torus" ? "teapot" : "torus";
        // A pane can overrule the shared model only by naming another.
        if (usual.empty() && state.chosenPane >= 0 && !state.settings.model.empty())
            usual = lessonsModel;
        settings.model = settings.model == other ? usual : other;
    });
}

void nextView(WindowState &state) {
    const Parameter &view = parameter("view");
    // Panes stand side by side already, and have no single view to come back to.
    Settings next = state.settings;
    next.view = viewOf(next);
    view.set(next, view.valueAfter(next));
    if (next.view == View::Single) next.view = viewOf(next);
    state.choose("view", view.get(next));
}

Command choosingTheNext(const Parameter &p) {
    return [&p](WindowState &state) {
        try {
            state.choose(p.flag, p.valueAfter(state.holding(p)));
        } catch (const std::runtime_error &) { // as added lights leave room for fewer others
            state.choose(p.flag, p.offered.front());
        }
    };
}

Command turningThePage(int pages) {
    return [pages](WindowState &state) {
        const auto count = std::ptrdiff_t(lessons().size()),
                   now = &lessonOf(state.settings) - lessons().data();
        state.startLesson(lessons()[(now + pages + count) % count].name);
    };
}

void chooseNextPane(WindowState &state) {
    state.chosenPane = (state.chosenPane + 2) % (int(state.settings.panes.size()) + 1) - 1;
    state.notice = state.chosenPane < 0
                       ? "Changes go to every pane. A adds one."
                       : "Changes go to pane " + std::to_string(state.chosenPane + 1) + ".";
}

void toggleFullScreen(WindowState &state) {
    state.isFullScreen = !state.isFullScreen;
    (state.isFullScreen ? glutFullScreen : glutLeaveFullScreen)();
}

void closeOrQuit(WindowState &state) {
    for (bool *isOpen : {&state.menuIsOpen, &state.showHelp})
        if (std::exchange(*isOpen, false)) return;
    if (state.probed || !state.settings.show.empty()) return state.stopProbing();
    if (std::exchange(state.showInputs, false)) return;
    if (state.isFullScreen) return toggleFullScreen(state);
    glutLeaveMainLoop();
}

void nextStep(WindowState &state) {
    const std::vector<Choices> &steps = lessonOf(state.current()).steps;
    if (steps.empty()) {
        state.notice = "This lesson has no steps.";
        return;
    }
    const auto now = std::find_if(steps.begin(), steps.end(), [&](const Choices &step) {
        return std::all_of(step.begin(), step.end(), [&](const auto &choice) {
            return parameter(choice.first).get(state.current()) == choice.second;
        });
    });
    for (const auto &[flag, value] :
         now == steps.end() || now + 1 == steps.end() ? steps.front() : now[1])
        state.choose(flag, value);
}

void changeDetail(WindowState &state, bool finer) {
    static const std::vector<int> forShapes = {1,  2,  3,  4,  6,   8,   12,  16, 24,
                                               32, 48, 64, 96, 128, 192, 256, 512},
                                  forTeapot = {1, 2, 3, 7, 16, 32, 64, 128};
    const auto propsNow = [&] {
        return panesOf(state.settings).at(std::max(state.chosenPane, 0)).scene.props;
    };
    const std::vector<Prop> props = propsNow();
    const bool onlyTeapot = props.size() == 1 && props[0].model == "teapot";
    const std::vector<int> &ladder = onlyTeapot ? forTeapot : forShapes;
    const int now = onlyTeapot ? state.current().teapotDetail : state.current().detail;
    const auto next = finer ? std::upper_bound(ladder.begin(), ladder.end() - 1, now)
                            : std::lower_bound(ladder.begin() + 1, ladder.end(), now) - 1;
    if (!state.choose(onlyTeapot ? "teapot-detail" : "detail", std::to_string(*next))) return;
    size_t indices = 0;
    for (const Prop &prop : propsNow())
        indices += state.renderer.drawer.meshes.of(prop).mesh().indices.size();
    state.notice += ", which makes " + std::to_string(indices / 3) + " triangles";
    std::cout << state.notice << std::endl;
    if (isModelFile(props[0].model))
        state.notice += ". This model's mesh is fixed: press M for one that follows.";
}

void savePicture(WindowState &state) {
    const fs::path path =
        writeNewFile("teapot-lab", "png", opaquePng(state.renderer.capture(state.settings)));
    state.notice = "Saved " + path.string();
    std::cout << state.notice << std::endl;
}

void printCommand(WindowState &state) {
    state.notice = commandFor(state.settings);
    std::cout << state.notice << std::endl;
}

void reload(WindowState &state) {
    state.renderer.drawer.shaders.reload();
    if (state.shaderError().empty()) state.notice = "Shaders reloaded.";
}

std::vector<Action> table() {
    std::vector<Action> all = {
        {{'p'}, "P", "Per-pixel / per-vertex", togglePerVertex},
        {{'f'}, "F", "Fixed function on / off", toggling(Shading::Fixed)},
        {{'d'}, "D", "Flat shading on / off", toggling(Shading::Flat)},
        {{'m'}, "M", "The lesson's model / a coarse torus", toggleTorus},
        {{'t'}, "T", "The lesson's next step", nextStep},
        {{'+', '='}, "+", "A finer mesh", [](WindowState &s) { changeDetail(s, true); }},
        {{'-', '_'}, "-", "A coarser mesh", [](WindowState &s) { changeDetail(s, false); }},
        {{'v'}, "V", "Next view", nextView}};
    for (const Parameter &p : parameters())
        if (p.key != 0)
            all.push_back({{p.key},
                           p.key == ' ' ? "Space" : upperCase({p.key}),
                           p.keyHelp,
                           choosingTheNext(p)});
    all.insert(
        all.end(),
        {{{'a'}, "A", "Add a pane", &WindowState::addPane},
         {{'e'}, "E", "Change one pane / the next / all", chooseNextPane},
         {{'x'}, "X", "Remove a pane", &WindowState::removePane},
         {{specialKey + GLUT_KEY_PAGE_DOWN}, "PgDn", "Next lesson", turningThePage(1)},
         {{specialKey + GLUT_KEY_PAGE_UP}, "PgUp", "Previous lesson", turningThePage(-1)},
         {{specialKey + GLUT_KEY_LEFT},
          "Left",
          "Turn back 5 degrees",
          [](WindowState &s) { s.settings.angle -= 5; }},
         {{specialKey + GLUT_KEY_RIGHT},
          "Right",
          "Turn on 5 degrees",
          [](WindowState &s) { s.settings.angle += 5; }},
         {{specialKey + GLUT_KEY_HOME},
          "Home",
          "Angle 0",
          [](WindowState &s) { s.settings.angle = s.settings.time = 0; }},
         {{'0', '\b'},
          "0",
          "Reset the lesson",
          [](WindowState &s) { s.startLesson(s.settings.lesson); }},
         {{'r'}, "R", "Reload the shaders", reload},
         {{'s'}, "S", "Save the picture", savePicture},
         {{'c'}, "C", "Print the command for this view", printCommand},
         {{'i'},
          "I",
          "Show / hide the inputs' roles",
          [](WindowState &s) { s.showInputs = !s.showInputs; }},
         {{'\t'},
          "Tab",
          "Hide / show the panel",
          [](WindowState &s) { s.showPanel = !s.showPanel; }},
         {{'h'}, "H", "Hide / show all text", [](WindowState &s) { s.showText = !s.showText; }},
         {{'?', '/', specialKey + GLUT_KEY_F1},
          "?",
          "List the keys",
          [](WindowState &s) { s.showHelp = !s.showHelp; }},
         {{'z'},
          "Z",
          "Larger text",
          [](WindowState &s) { s.textScale = s.textScale > 1.5F ? 1 : s.textScale * 1.3F; }},
         {{specialKey + GLUT_KEY_F11}, "F11", "Full screen", toggleFullScreen},
         {{27}, "Esc", "Close what is open, or quit", closeOrQuit},
         {{'q'}, "Q", "Quit", [](WindowState &) { glutLeaveMainLoop(); }}});
    for (size_t i = 0; i < std::min<size_t>(lessons().size(), 9); ++i)
        all.push_back(
            {{int('1' + i)}, "", "", [i](WindowState &s) { s.startLesson(lessons()[i].name); }});
    return all;
}

} // namespace

const std::vector<Action> &actions() {
    static const std::vector<Action> all = table();
    return all;
}
