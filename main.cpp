// A port of the Swiftless tutorial "GLSL Per-Pixel Lighting". docs/tutorial.md compares the two.
#include "shader.h"

#include <GL/freeglut.h>

#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>

enum Mode { PerPixel, PerVertex, FixedFunction };
const char *const modeNames[] = {"PER-PIXEL", "PER-VERTEX", "FIXED FUNCTION"};
const char *const hints =
    "P per-pixel / per-vertex: hard to see on the teapot, so press M for a coarse torus\n"
    "F fixed function   W wireframe   Space pause   R reload   H hide text   Q quit";
constexpr double frameTime = 1000.0 / 60; // milliseconds

Shader shaders[3]; // one for each mode; the last stays empty, which means fixed function
Mode mode = PerPixel, shaderMode = PerPixel; // fixed function goes back to shaderMode
GLfloat angle = 0;                           // degrees
bool torus = false, wireframe = false, paused = false, showText = true, timerPending = false;
int lastTick = 0; // milliseconds
std::string notice, whyNotPerVertex;

void loadShaders() {
    std::filesystem::path folder = programFolder();
    if (!exists(folder / "shader.vert") && !exists(folder / "shader.frag")) folder.clear();
    shaders[PerPixel].init(folder / "shader.vert", folder / "shader.frag");
    whyNotPerVertex.clear();
    try {
        const std::vector<ShaderSource> &pair = shaders[PerPixel].sources();
        shaders[PerVertex].init(movedToVertexStage(pair[0], pair[1]));
    } catch (const std::exception &error) {
        whyNotPerVertex = std::string("This pair cannot run per vertex:\n") + error.what();
    }
}

void init() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    loadShaders();

    // Only fixed function reads these. They make it work out the same equation as the shader.
    const GLfloat black[] = {0, 0, 0, 1};
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, black);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE);
}

void teapot() {
    glPushMatrix();
    glRotatef(angle, 1, 0, 0);
    glRotatef(angle, 0, 1, 0);
    glRotatef(angle, 0, 0, 1);
    torus ? glutSolidTorus(0.8, 1.4, 4, 8) : glutSolidTeapot(2);
    glPopMatrix();
}

void setLighting() {
    const GLfloat diffuse[] = {1, 1, 1, 1};
    const GLfloat ambient[] = {0, 0, 0, 1};
    const GLfloat position[] = {0, 1, 1, 0}; // w = 0: a direction, like the sun's
    // The shader sees these as gl_LightSource[0].
    glLightfv(GL_LIGHT0, GL_DIFFUSE, diffuse);
    glLightfv(GL_LIGHT0, GL_AMBIENT, ambient);
    glLightfv(GL_LIGHT0, GL_POSITION, position);
}

void drawWireframe() {
    glPushAttrib(GL_POLYGON_BIT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1, -1); // just in front of the surface
    glColor3f(0.8F, 0.8F, 0.8F);
    teapot();
    glPopAttrib();
}

void drawText(int y, void *font, const std::string &text) {
    glWindowPos2i(10, y); // at depth 0, so in front of everything
    glutBitmapString(font, reinterpret_cast<const unsigned char *>(text.c_str()));
}

void tick(int /*unused*/) {
    timerPending = false;
    if (paused) return;
    const int now = glutGet(GLUT_ELAPSED_TIME);
    angle = std::fmod(angle + 6 * GLfloat(now - lastTick) / 1000, 360.0F); // 6 degrees a second
    lastTick = now;
    glutPostRedisplay();
}

void display() {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 0, 5, 0, 0, 0, 0, 1, 0);

    setLighting();
    if (mode == FixedFunction) glEnable(GL_LIGHTING);
    shaders[mode].bind();
    glColor4f(1, 0, 0, 1);
    teapot();
    shaders[mode].unbind();
    glDisable(GL_LIGHTING);

    if (wireframe) drawWireframe();
    if (showText) {
        glColor3f(1, 1, 1);
        drawText(glutGet(GLUT_WINDOW_HEIGHT) - 28, GLUT_BITMAP_TIMES_ROMAN_24, modeNames[mode]);
        drawText(glutGet(GLUT_WINDOW_HEIGHT) - 48, GLUT_BITMAP_HELVETICA_12, notice);
        drawText(24, GLUT_BITMAP_HELVETICA_12, hints);
    }
    glutSwapBuffers();

    // Wait for the next sixtieth of a second. GLUT does not draw a hidden window, so that rests.
    if (paused || timerPending) return;
    timerPending = true;
    const double wait = frameTime - std::fmod(glutGet(GLUT_ELAPSED_TIME), frameTime);
    glutTimerFunc(unsigned(std::ceil(wait)), tick, 0);
}

void reshape(int width, int height) {
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(60, GLfloat(width) / GLfloat(height > 0 ? height : 1), 1, 100);
    glMatrixMode(GL_MODELVIEW);
}

void setMode(Mode wanted) {
    const bool impossible = wanted == PerVertex && !whyNotPerVertex.empty();
    if (impossible) std::fprintf(stderr, "%s\n", (notice = whyNotPerVertex).c_str());
    mode = impossible ? PerPixel : wanted;
    if (mode != FixedFunction) shaderMode = mode;
    glutSetWindowTitle((modeNames[mode] + std::string(" - GLSL lighting teapot")).c_str());
}

void reload() try {
    loadShaders();
    notice = "Shaders reloaded.";
    setMode(mode);
} catch (const std::exception &error) {
    notice = std::string("Reload failed, so this is the last good shader:\n") + error.what();
    std::fprintf(stderr, "%s\n", notice.c_str());
}

void keyboard(unsigned char key, int /*x*/, int /*y*/) {
    const bool fixed = mode == FixedFunction;
    switch (std::tolower(key)) {
    case 'p': setMode(fixed ? shaderMode : mode == PerPixel ? PerVertex : PerPixel); break;
    case 'f': setMode(fixed ? shaderMode : FixedFunction); break;
    case 'm': torus = !torus; break;
    case 'w': wireframe = !wireframe; break;
    case 'h': showText = !showText; break;
    case 'r': reload(); break;
    case ' ': paused = !paused, lastTick = glutGet(GLUT_ELAPSED_TIME); break;
    case 'q':
    case 27: glutLeaveMainLoop(); break; // Esc
    }
    glutPostRedisplay();
}

void special(int key, int /*x*/, int /*y*/) {
    if (key == GLUT_KEY_LEFT) angle -= 5;
    if (key == GLUT_KEY_RIGHT) angle += 5;
    if (key == GLUT_KEY_HOME) angle = 0;
    glutPostRedisplay();
}

int main(int argc, char **argv) try {
    glutInitErrorFunc([](const char *format, va_list values) {
        std::vfprintf(stderr, format, values);
        std::fputs("\nteapot needs a desktop with OpenGL: set DISPLAY or use xvfb-run.\n", stderr);
        std::exit(1);
    });
    glutInitWindowSize(500, 500); // before glutInit, so that -geometry can override it
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutCreateWindow("teapot");

    requireShaders();
    init();
    setMode(PerPixel);

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutSpecialFunc(special);
    glutCloseFunc([] { shaders[PerPixel].release(), shaders[PerVertex].release(); });
    glutMainLoop();
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    if (GLEW_VERSION_2_1) std::fputs("Put a working shader pair beside the program.\n", stderr);
    return 1;
}
