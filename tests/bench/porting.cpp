// Times lab/porting/per_pixel.h: its frames against the loop over eight lights, and its binds.
#include <GL/glew.h>

#include <GL/freeglut.h>

#include "lab/porting/per_pixel.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

namespace {

const char *const vertPath = "lab/lessons/fixed-function.vert";
const char *const fragPath = "lab/lessons/fixed-function.frag";

using Action = std::function<void()>;

double secondsEach(int repeats, const Action &action) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < repeats; ++i) action();
    glFinish();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / repeats;
}

// The actions take turns, so that a busy moment slows them alike.
std::vector<double> medianSeconds(int repeats, const std::vector<Action> &actions) {
    constexpr int rounds = 9;
    std::vector<std::vector<double>> times(actions.size());
    for (int round = 0; round < rounds; ++round)
        for (size_t i = 0; i < actions.size(); ++i)
            times[i].push_back(secondsEach(repeats, actions[i]));
    std::vector<double> medians;
    for (std::vector<double> &series : times) {
        std::sort(series.begin(), series.end());
        medians.push_back(series[rounds / 2]);
    }
    return medians;
}

// The two files as they stand, which sum all eight lights.
GLuint loopOverEight() {
    char *text = perPixelReadFile(fragPath);
    if (text == nullptr) std::exit(1);
    const GLuint shader = perPixelCompile(GL_FRAGMENT_SHADER, fragPath, text, "");
    std::free(text);
    return perPixelLink(perPixelShared.vertexShader, shader);
}

void benchFrames(const char *name, const Action &draw) {
    const GLuint eight = loopOverEight();
    const auto frame = [&](const Action &bind) {
        return [&draw, bind] {
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            bind();
            draw();
            perPixelUnbind();
            glUseProgram(0);
            glFinish();
        };
    };
    const std::vector<double> seconds =
        medianSeconds(10, {frame(perPixelBind), frame([&] { glUseProgram(eight); }), frame([] {})});
    std::printf("%s, one light: %.2f ms; the loop over eight %.2f ms (%.1fx); fixed function "
                "%.2f ms\n",
                name, seconds[0] * 1e3, seconds[1] * 1e3, seconds[1] / seconds[0],
                seconds[2] * 1e3);
}

void bindAndUnbind() {
    perPixelBind();
    perPixelUnbind();
}

void benchBind(const char *name) {
    std::printf("Bind and unbind, %s: %.2f us\n", name,
                medianSeconds(5000, {bindAndUnbind})[0] * 1e6);
}

// This counts what the driver does about a bind when it next draws.
void benchObjects() {
    const auto object = [] { glRectf(0, 0, 0.02, 0.02); };
    const auto boundEach = [&] {
        perPixelBind();
        object();
        perPixelUnbind();
    };
    const auto many = [](const Action &each) {
        for (int i = 0; i < 1000; ++i) each();
    };
    const auto boundOnce = [&] {
        perPixelBind();
        many(object);
        perPixelUnbind();
    };
    const std::vector<double> seconds = medianSeconds(3, {[&] { many(boundEach); }, boundOnce});
    std::printf(
        "1,000 small objects, each bound and unbound: %.2f ms; all under one bind %.2f ms\n",
        seconds[0] * 1e3, seconds[1] * 1e3);
}

void benchNewStates() {
    GLenum light = GL_LIGHT1;
    const auto meetNewState = [&] {
        glEnable(light);
        perPixelBind();
        glRectf(0, 0, 0.02, 0.02);
        perPixelUnbind();
        glDisable(light++);
    };
    std::printf("The first draw in a new state: %.0f ms\n", secondsEach(7, meetNewState) * 1e3);
}

} // namespace

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutInitWindowSize(500, 500);
    glutCreateWindow("porting");
    glewInit();
    if (!perPixelInit(vertPath, fragPath)) return 1;

    const GLfloat white[] = {1, 1, 1, 1};
    glMaterialfv(GL_FRONT, GL_SPECULAR, white);
    glMaterialf(GL_FRONT, GL_SHININESS, 32);
    for (const GLenum feature : {GL_LIGHTING, GL_LIGHT0, GL_NORMALIZE, GL_DEPTH_TEST})
        glEnable(feature);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(60, 1, 1, 100);
    glMatrixMode(GL_MODELVIEW);
    gluLookAt(0, 0, 5, 0, 0, 0, 0, 1, 0);

    benchFrames("The teapot at 500x500", [] { glutSolidTeapot(1.8); });
    benchFrames("A quad that fills 500x500", [] { glRectf(-3, -3, 3, 3); });
    benchObjects();
    benchNewStates();
    benchBind("untextured");
    const std::vector<GLubyte> texels(1024 * 1024);
    gluBuild2DMipmaps(GL_TEXTURE_2D, GL_LUMINANCE, 1024, 1024, GL_LUMINANCE, GL_UNSIGNED_BYTE,
                      texels.data());
    glEnable(GL_TEXTURE_2D);
    benchBind("with 11 levels of mipmaps");
}
