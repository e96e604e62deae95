// GLUT's callbacks and clocks. Everything that they call takes its state as arguments.
#include "window.h"

#include "hud.h"
#include "lab/base/text.h"
#include "lab/gl/context.h"
#include "lab/render/labels.h"
#include "menu.h"
#include "mouse.h"

#include <GL/freeglut.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace {

constexpr double frameTime = 1000.0 / 60; // milliseconds
constexpr unsigned watchTime = 35;        // between looks at the shader files

struct Window {
    Window(const Settings &settings, Assets assets) : state(settings, std::move(assets)) {}

    WindowState state;
    const int id = glutGetWindow(); // an open menu is a window too, and may be the current one
    Mouse mouse;
    Panel panel;
    std::vector<Command> menu;
    std::string title;
    bool framePending = false, wasPaused = true;
    int lastTick = 0;
};

std::optional<Window> window;

// No exception may pass through GLUT, and a failed action is no reason to lose the window.
void perform(const Command &command) {
    if (!window) return;
    glutSetWindow(window->id);
    try {
        command(window->state);
    } catch (const std::exception &error) {
        window->state.notice = error.what();
        window->state.probed.reset();
        tell(error.what());
    }
    glutPostRedisplay();
}

void act(const Command &command) {
    if (window) window->state.notice.clear();
    perform(command);
}

void tick(int /*unused*/) {
    if (!window) return;
    window->framePending = false;
    if (window->state.settings.paused) return;
    perform([](WindowState &state) {
        const int now = glutGet(GLUT_ELAPSED_TIME);
        const float seconds = float(now - std::exchange(window->lastTick, now)) / 1000;
        state.settings.angle = std::fmod(state.settings.angle + degreesPerSecond * seconds, 360.0F);
        state.settings.time += seconds;
    });
}

// GLUT does not draw a hidden window, so asking for each frame from the last one rests that too.
void scheduleFrame() {
    const int now = glutGet(GLUT_ELAPSED_TIME);
    const bool paused = window->state.settings.paused;
    if (std::exchange(window->wasPaused, paused)) window->lastTick = now;
    if (!paused && !std::exchange(window->framePending, true))
        glutTimerFunc(unsigned(std::ceil(frameTime - std::fmod(now, frameTime))), tick, 0);
}

void display() {
    WindowState &state = window->state;
    window->panel = drawHud(state, state.renderer.draw(state.settings));
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        std::cerr << "OpenGL error: " << gluErrorString(error) << '\n';
    glutSwapBuffers();
    // After the picture, as looking for silent failures takes a compile of its own.
    if (state.reviewShaders()) glutPostRedisplay();

    const std::string title =
        labelOf(state.settings.shading) + " - " + state.settings.lesson + " - teapot-lab";
    if (std::exchange(window->title, title) != title) glutSetWindowTitle(title.c_str());
    scheduleFrame();
}

void watchFiles(int /*unused*/) {
    if (!window) return;
    glutSetWindow(window->id);
    if (window->state.renderer.scene.reloadIfSaved()) act([](WindowState &) {});
    // Each submenu is an X window, so the menu waits until the first frame is up.
    if (window->menu.empty() && !window->title.empty())
        window->menu =
            attachMenu([](int index) { act(window->menu.at(index)); }, window->state.ownModel);
    glutTimerFunc(watchTime, watchFiles, 0);
}

void pressKey(int key) {
    for (const Action &action : actions())
        if (std::count(action.keys.begin(), action.keys.end(), key) > 0) act(action.run);
}

void mouseButton(int button, int action, int x, int y) {
    constexpr int wheelUp = 3, wheelDown = 4;
    const bool withControl = (glutGetModifiers() & GLUT_ACTIVE_CTRL) != 0;
    perform([&](WindowState &state) {
        if (button == GLUT_LEFT_BUTTON && action == GLUT_DOWN)
            window->mouse.press(state, window->panel, {x, y}, withControl);
        else if (button == GLUT_LEFT_BUTTON)
            window->mouse.release(state);
        else if (action == GLUT_DOWN && (button == wheelUp || button == wheelDown))
            Mouse::wheel(state, window->panel, {x, y}, button == wheelUp ? 1 : -1);
    });
}

void reshape(int width, int height) {
    WindowState &state = window->state;
    const glm::ivec2 size = glm::max(glm::ivec2(width, height), 1);
    if (std::exchange(state.settings.size, size) != size) state.probed.reset();
}

} // namespace

void runWindow(const Settings &settings) {
    if (std::max(settings.size.x, settings.size.y) > 16384)
        throw std::runtime_error("--size: a window takes 1 to 16384 pixels a side");
    Assets assets = readAssets(settings);
    const std::string notes = joined(assets.notes, "\n");
    openWindow(settings.size);
    window.emplace(settings, std::move(assets)).state.notice = notes;
    tell(notes);

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc([](unsigned char key, int, int) { pressKey(std::tolower(key)); });
    glutSpecialFunc([](int key, int, int) { pressKey(specialKey + key); });
    glutMouseFunc(mouseButton);

    glutMotionFunc([](int x, int y) {
        perform([&](WindowState &state) { window->mouse.move(state, {x, y}); });
    });
    glutCloseFunc([] { window.reset(); }); // while its GL objects still have a context
    glutTimerFunc(watchTime, watchFiles, 0);
    glutMainLoop();
}
