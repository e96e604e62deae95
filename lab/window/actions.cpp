#include "actions.h"

#include "lab/base/outputs.h"
#include "lab/base/text.h"
#include "lab/lessons/catalog.h"
#include "lab/lessons/resolve.h"
#include "lab/mesh/shapes.h"

#include <GL/freeglut.h>

#include <algorithm>
#include <iostream>

namespace {

void togglePerVertex(WindowState &state) {
    Shading &shading = state.settings.shading;
    const Shading other = shading == Shading::PerPixel ? Shading::PerVertex : Shading::PerPixel;
    shading = shading == Shading::Fixed ? state.shaderMode : other;
}

void toggleFixed(WindowState &state) {
    Shading &shading = state.settings.shading;
    shading = shading == Shading::Fixed ? state.shaderMode : Shading::Fixed;
}

void toggleTorus(WindowState &state) {
    std::string &model = state.settings.model;
    const bool usualIsTorus =
        state.ownModel.empty() && lessonOf(state.settings).scenery[0].model == "torus";
    const std::string other = usualIsTorus ? "teapot" : "torus";
    model = model == other ? state.ownModel : other;
}

void nextStep(WindowState &state) {
    const std::vector<Choices> &steps = lessonOf(state.settings).steps;
    if (steps.empty()) {
        state.notice = "This lesson has no steps.";
        return;
    }
    const auto now = std::find_if(steps.begin(), steps.end(), [&](const Choices &step) {
        return std::all_of(step.begin(), step.end(), [&](const auto &choice) {
            return parameter(choice.first).get(state.settings) == choice.second;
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
    const std::vector<Prop> props = scenesOf(state.settings)[0].props;
    const bool onlyTeapot = props.size() == 1 && props[0].model == "teapot";
    const std::vector<int> &ladder = onlyTeapot ? forTeapot : forShapes;
    const int now = onlyTeapot ? state.settings.teapotDetail : state.settings.detail;
    const auto next = finer ? std::upper_bound(ladder.begin(), ladder.end() - 1, now)
                            : std::lower_bound(ladder.begin() + 1, ladder.end(), now) - 1;
    state.choose(onlyTeapot ? "teapot-detail" : "detail", std::to_string(*next));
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
    if (state.renderer.drawer.shaders.errorIn(scenesOf(state.settings)[0]).empty())
        state.notice = "Shaders reloaded.";
}

std::vector<Action> table() {
    std::vector<Action> all = {
        {{'p'}, "P", "Per-pixel / per-vertex", togglePerVertex},
        {{'f'}, "F", "Fixed function on / off", toggleFixed},
        {{'m'}, "M", "The lesson's model / a coarse torus", toggleTorus},
        {{'t'}, "T", "The lesson's next step", nextStep},
        {{'+', '='}, "+", "A finer mesh", [](WindowState &s) { changeDetail(s, true); }},
        {{'-', '_'}, "-", "A coarser mesh", [](WindowState &s) { changeDetail(s, false); }}};
    for (const Parameter &p : parameters())
        if (p.key != 0)
            all.push_back({{p.key},
                           p.key == ' ' ? "Space" : upperCase({p.key}),
                           p.keyHelp,
                           [&p](WindowState &s) { s.choose(p.flag, p.valueAfter(s.settings)); }});
    all.insert(
        all.end(),
        {{{specialKey + GLUT_KEY_LEFT},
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
          "Hide / show the panel or the trace",
          [](WindowState &s) { s.showPanel = !s.showPanel; }},
         {{'h'}, "H", "Hide / show all text", [](WindowState &s) { s.showText = !s.showText; }},
         {{'?', '/', specialKey + GLUT_KEY_F1},
          "?",
          "List the keys",
          [](WindowState &s) { s.showHelp = !s.showHelp; }},
         {{'q', 27}, "Q, Esc", "Quit", [](WindowState &) { glutLeaveMainLoop(); }}});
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
