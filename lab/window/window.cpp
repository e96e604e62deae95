// GLUT's callbacks and clocks. Everything that they call takes its state as arguments.
#include "window.h"

#include "actions.h"
#include "hud.h"
#include "lab/base/text.h"
#include "lab/gl/context.h"
#include "lab/render/labels.h"
#include "lab/render/rehearsal.h"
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
    Lettering lettering;
    Mouse mouse;
    std::string title;
    bool framePending = false, wasPaused = true;
    bool isOnPanel = false; // the left button went down there, and is still down
    int lastTick = 0;
};

std::optional<Window> window;

// No exception may pass through GLUT, and a failed action is no reason to lose the window.
void perform(const Command &command) {
    if (!window) return;
    try {
        if (const Shading shading = window->state.current().shading;
            shading == Shading::PerPixel || shading == Shading::PerVertex)
            window->state.shaderMode = shading;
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

// ImGui learns of the mouse once for each layout, so each event gets its own.
void layOut() {
    WindowState &state = window->state;
    if (state.drawn.panes.empty()) return; // before the first frame
    Command chosen;
    window->lettering.layOut(state.layout.whole.size,
                             {state.layout.textSize, labelFaceFor(state.drawn)}, [&] {
                                 chosen = layOutHud(state);
                                 if (Command fromMenu = layOutMenu(state))
                                     chosen = std::move(fromMenu);
                             });
    if (chosen) act(chosen);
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
    state.drawPicture(!state.settings.paused || window->mouse.isDragging() || window->isOnPanel);
    // ImGui sizes a new window in one layout, and places it in the next.
    for (int round = 0; round < 3; ++round) layOut();
    window->lettering.draw();
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        std::cerr << "OpenGL error: " << gluErrorString(error) << '\n';
    glutSwapBuffers();
    // After the picture, as looking for silent failures takes a compile of its own.
    if (state.reviewShaders()) glutPostRedisplay();
    prepareRehearsals(); // for the next save

    const std::string title =
        labelOf(state.current().shading) + " - " + state.settings.lesson + " - teapot-lab";
    if (std::exchange(window->title, title) != title) glutSetWindowTitle(title.c_str());
    scheduleFrame();
}

void watchFiles(int /*unused*/) {
    if (!window) return;
    if (window->state.renderer.drawer.shaders.reloadIfSaved()) act([](WindowState &) {});
    glutTimerFunc(watchTime, watchFiles, 0);
}

void pressKey(int key) {
    for (const Action &action : actions())
        if (std::count(action.keys.begin(), action.keys.end(), key) > 0) act(action.run);
}

void movePointer(int x, int y) {
    ImGuiIO &io = window->lettering.io();
    const bool wasOnControls = io.WantCaptureMouse;
    io.MousePos = toImGui({x, y});
    layOut();
    if (wasOnControls || io.WantCaptureMouse) glutPostRedisplay();
}

void mouseButton(int button, int action, int x, int y) {
    constexpr int wheelUp = 3, wheelDown = 4;
    const bool down = action == GLUT_DOWN,
               withControl = (glutGetModifiers() & GLUT_ACTIVE_CTRL) != 0;
    const int notches = down ? int(button == wheelUp) - int(button == wheelDown) : 0;
    movePointer(x, y);
    ImGuiIO &io = window->lettering.io();
    const bool onPicture = !io.WantCaptureMouse && !window->state.drawn.panes.empty();
    if (button == GLUT_LEFT_BUTTON) window->isOnPanel = down && !onPicture;
    if (button == GLUT_LEFT_BUTTON) io.MouseDown[ImGuiMouseButton_Left] = down;
    if (button == GLUT_RIGHT_BUTTON) io.MouseDown[ImGuiMouseButton_Right] = down;
    io.MouseWheel = float(notches);
    layOut();
    perform([&](WindowState &state) {
        if (button == GLUT_LEFT_BUTTON && !down) window->mouse.release(state);
        if (button == GLUT_LEFT_BUTTON && down && onPicture)
            window->mouse.press(state, state.layout.inPicture({x, y}), withControl);
        if (notches != 0 && onPicture) Mouse::zoom(state.settings, notches);
    });
}

void reshape(int width, int height) {
    window->state.windowSize = glm::max(glm::ivec2(width, height), 1);
}

void openWindow(glm::ivec2 size) {
    glutInitErrorFunc([](const char *format, va_list values) {
        std::vfprintf(stderr, format, values);
        tell("\nThe window needs a desktop with OpenGL: set DISPLAY. `teapot-lab render` needs "
             "none.");
        std::_Exit(2);
    });
    int noArguments = 0;
    glutInit(&noArguments, nullptr);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA); // the panes have their own depth buffer
    glutInitWindowSize(size.x, size.y);
    glutCreateWindow("teapot-lab");
    requireOpenGl21();
}

} // namespace

void runWindow(const Settings &settings) {
    if (std::max(settings.size.x, settings.size.y) > 16384)
        throw std::runtime_error("--size: a window takes 1 to 16384 pixels a side");
    if (!settings.shader.empty()) prepareRehearsals();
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
    glutPassiveMotionFunc(movePointer);
    glutMotionFunc([](int x, int y) {
        movePointer(x, y);
        perform([&](WindowState &state) {
            window->mouse.move(state, state.layout.inPicture({x, y}));
        });
    });
    glutCloseFunc([] { window.reset(); }); // while its GL objects still have a context
    glutTimerFunc(watchTime, watchFiles, 0);
    glutMainLoop();
}
