#include "actions.h"

#include "lab/text.h"

#include <GL/freeglut.h>

#include <algorithm>
#include <iostream>

namespace {

void togglePerVertex(Session &session) {
    Shading &shading = session.settings.shading;
    if (shading != Shading::Fixed)
        session.shaderMode = shading == Shading::PerPixel ? Shading::PerVertex : Shading::PerPixel;
    shading = session.shaderMode;
}

void toggleFixed(Session &session) {
    Shading &shading = session.settings.shading;
    if (shading != Shading::Fixed) session.shaderMode = shading;
    shading = shading == Shading::Fixed ? session.shaderMode : Shading::Fixed;
}

void toggleTorus(Session &session) {
    std::string &model = session.settings.model;
    const bool usualIsTorus =
        session.ownModel.empty() && lessonOf(session.settings).scenery[0].model == "torus";
    const std::string other = usualIsTorus ? "teapot" : "torus";
    model = model == other ? session.ownModel : other;
}

void nextStep(Session &session) {
    const std::vector<Choices> &steps = lessonOf(session.settings).steps;
    if (steps.empty()) {
        session.notice = "This lesson has no steps.";
        return;
    }
    const auto now = std::find_if(steps.begin(), steps.end(), [&](const Choices &step) {
        return std::all_of(step.begin(), step.end(), [&](const auto &choice) {
            return parameter(choice.first).get(session.settings) == choice.second;
        });
    });
    for (const auto &[flag, value] :
         now == steps.end() || now + 1 == steps.end() ? steps.front() : now[1])
        session.choose(flag, value);
}

void changeDetail(Session &session, bool finer) {
    static const int ladder[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512};
    const int now = session.settings.detail;
    const int *next = finer ? std::upper_bound(ladder, std::end(ladder) - 1, now)
                            : std::lower_bound(ladder + 1, std::end(ladder), now) - 1;
    session.choose("detail", std::to_string(*next));
    const std::vector<Prop> props = propsOf(session.settings);
    if (props.size() == 1 && (props[0].model == "teapot" || props[0].model == session.ownModel))
        session.notice += ". This model's mesh is fixed: press M for one that follows.";
}

void savePicture(Session &session) {
    const fs::path path =
        writeNewFile("teapot-lab", "png", opaquePng(session.renderer.capture(session.settings)));
    session.notice = "Saved " + path.string();
    std::cout << session.notice << std::endl;
}

void printCommand(Session &session) {
    session.notice = commandFor(session.settings);
    std::cout << session.notice << std::endl;
}

void reload(Session &session) {
    session.renderer.scene.reload();
    if (session.renderer.scene.shaderError(session.settings).empty())
        session.notice = "Shaders reloaded.";
}

std::vector<Action> table() {
    std::vector<Action> all = {
        {{'p'}, "P", "Per-pixel / per-vertex", togglePerVertex},
        {{'f'}, "F", "Fixed function on / off", toggleFixed},
        {{'m'}, "M", "The lesson's model / a coarse torus", toggleTorus},
        {{'t'}, "T", "The lesson's next step", nextStep},
        {{'+', '='}, "+", "A finer mesh", [](Session &s) { changeDetail(s, true); }},
        {{'-', '_'}, "-", "A coarser mesh", [](Session &s) { changeDetail(s, false); }}};
    for (const Parameter &p : parameters())
        if (p.key != 0)
            all.push_back(
                {{p.key}, p.key == ' ' ? "Space" : upperCase({p.key}), p.keyHelp, [&p](Session &s) {
                     s.step(p);
                 }});
    all.insert(
        all.end(),
        {{{specialKey + GLUT_KEY_LEFT},
          "Left",
          "Turn back 5 degrees",
          [](Session &s) { s.settings.angle -= 5; }},
         {{specialKey + GLUT_KEY_RIGHT},
          "Right",
          "Turn on 5 degrees",
          [](Session &s) { s.settings.angle += 5; }},
         {{specialKey + GLUT_KEY_HOME},
          "Home",
          "Angle 0",
          [](Session &s) { s.settings.angle = s.settings.time = 0; }},
         {{'0', '\b'},
          "0",
          "Reset the lesson",
          [](Session &s) { s.startLesson(s.settings.lesson); }},
         {{'r'}, "R", "Reload the shaders", reload},
         {{'s'}, "S", "Save the picture", savePicture},
         {{'c'}, "C", "Print the command for this view", printCommand},
         {{'\t'}, "Tab", "Hide / show the panel", [](Session &s) { s.showPanel = !s.showPanel; }},
         {{'h'}, "H", "Hide / show all text", [](Session &s) { s.showText = !s.showText; }},
         {{'?', '/', specialKey + GLUT_KEY_F1},
          "?",
          "List the keys",
          [](Session &s) { s.showHelp = !s.showHelp; }},
         {{'q', 27}, "Q, Esc", "Quit", [](Session &) { glutLeaveMainLoop(); }}});
    for (size_t i = 0; i < std::min<size_t>(lessons().size(), 9); ++i)
        all.push_back(
            {{int('1' + i)}, "", "", [i](Session &s) { s.startLesson(lessons()[i].name); }});
    return all;
}

} // namespace

const std::vector<Action> &actions() {
    static const std::vector<Action> all = table();
    return all;
}
