// A port of the Swiftless tutorial "GLSL Per-Pixel Lighting". docs/tutorial.md compares the two.
#include "shader.h"

#ifdef __APPLE__
#include <GLUT/glut.h>
#else
#include <GL/glut.h>
#endif
#ifdef FREEGLUT
#include <GL/freeglut_ext.h>
#endif

#include <cctype>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string>

Shader shader;
GLfloat angle = 0; // degrees
bool perVertex = false;
bool fixedFunction = false; // the driver's own lighting, with no shader
bool torus = false;
bool wireframe = false;
bool paused = false;
bool showText = true;
bool timerPending = false;
int lastTick = 0; // milliseconds
std::string notice;

void loadShaders() {
    std::filesystem::path folder = programFolder();
    if (!exists(folder / "shader.vert") && !exists(folder / "shader.frag")) folder = ".";
    shader.init(folder / "shader.vert", folder / "shader.frag");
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
    if (torus)
        glutSolidTorus(0.8, 1.4, 4, 8);
    else
        glutSolidTeapot(2);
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
    for (const unsigned char character : text) {
        if (character == '\n') {
            y -= 15;
            glWindowPos2i(10, y);
        } else {
            glutBitmapCharacter(font, character);
        }
    }
}

std::string modeName() {
    if (fixedFunction) return "FIXED FUNCTION";
    return perVertex ? "PER-VERTEX" : "PER-PIXEL";
}

void drawLabels() {
    const int top = glutGet(GLUT_WINDOW_HEIGHT);
    glColor3f(1, 1, 1);
    drawText(top - 28, GLUT_BITMAP_TIMES_ROMAN_24, modeName());
    drawText(top - 48, GLUT_BITMAP_HELVETICA_12, notice);
    drawText(24, GLUT_BITMAP_HELVETICA_12,
             "P per-pixel / per-vertex: hard to see on the teapot, so press M for a coarse torus\n"
             "F fixed function   W wireframe   Space pause   R reload   H hide text   Q quit");
}

void tick(int /*unused*/) {
    timerPending = false;
    if (paused) return;
    const int now = glutGet(GLUT_ELAPSED_TIME);
    const GLfloat seconds = GLfloat(now - lastTick) / 1000;
    angle = std::fmod(angle + 6 * seconds, 360.0F);
    lastTick = now;
    glutPostRedisplay();
}

// GLUT does not draw a hidden window, so asking for each frame from the last one rests that too.
void waitForNextFrame() {
    if (paused || timerPending) return;
    const double frameTime = 1000.0 / 60; // milliseconds
    const double wait = frameTime - std::fmod(glutGet(GLUT_ELAPSED_TIME), frameTime);
    glutTimerFunc(unsigned(std::ceil(wait)), tick, 0);
    timerPending = true;
}

void display() {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 0, 5, 0, 0, 0, 0, 1, 0);

    setLighting();
    glColor4f(1, 0, 0, 1);
    if (fixedFunction) {
        glEnable(GL_LIGHTING);
        teapot();
        glDisable(GL_LIGHTING);
    } else {
        shader.bind();
        glUniform1i(shader.uniform("perVertex"), perVertex);
        teapot();
        shader.unbind();
    }

    if (wireframe) drawWireframe();
    if (showText) drawLabels();
    glutSwapBuffers();
    waitForNextFrame();
}

void reshape(int width, int height) {
    if (height == 0) height = 1;
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(60, GLfloat(width) / GLfloat(height), 1, 100);
    glMatrixMode(GL_MODELVIEW);
}

void complain(const std::string &message) {
    notice = message;
    std::fprintf(stderr, "%s\n", message.c_str());
}

void clearReloaded(int /*unused*/) {
    if (notice == "Shaders reloaded.") notice.clear();
    glutPostRedisplay();
}

void reload() {
    try {
        loadShaders();
        notice = "Shaders reloaded.";
        glutTimerFunc(2000, clearReloaded, 0);
    } catch (const std::exception &error) {
        complain(std::string("Reload failed, so this is the last good shader.\n") + error.what());
    }
}

void showMode() {
    if (perVertex && shader.uniform("perVertex") == -1) {
        perVertex = false;
        complain("These shaders have no 'uniform bool perVertex' to switch.\n"
                 "To see per-vertex lighting, press F, or open them in teapot-lab.");
    }
    glutSetWindowTitle((modeName() + " - GLSL lighting teapot").c_str());
}

void keyboard(unsigned char key, int /*x*/, int /*y*/) {
    const int escape = 27;
    switch (std::tolower(key)) {
    case 'p':
        if (!fixedFunction) perVertex = !perVertex;
        fixedFunction = false;
        break;
    case 'f': fixedFunction = !fixedFunction; break;
    case 'm': torus = !torus; break;
    case 'w': wireframe = !wireframe; break;
    case 'h': showText = !showText; break;
    case 'r': reload(); break;
    case ' ':
        paused = !paused;
        lastTick = glutGet(GLUT_ELAPSED_TIME);
        break;
    case 'q':
    case escape: std::exit(0);
    }
    showMode();
    glutPostRedisplay();
}

void special(int key, int /*x*/, int /*y*/) {
    if (key == GLUT_KEY_LEFT) angle -= 5;
    if (key == GLUT_KEY_RIGHT) angle += 5;
    if (key == GLUT_KEY_HOME) angle = 0;
    glutPostRedisplay();
}

bool startOpenGl() {
    glewInit();       // on Wayland it returns an error although all is well, so ask the driver
    glLoadIdentity(); // an error in a core profile, which has no fixed function
    if (GLEW_VERSION_2_1 && glGetError() == GL_NO_ERROR) return true;
    std::fprintf(stderr,
                 "teapot needs OpenGL 2.1 or a later compatibility profile, and the driver offers "
                 "%s. Update the driver, or set LIBGL_ALWAYS_SOFTWARE=1.\n",
                 glGetString(GL_VERSION));
    return false;
}

void glutFailed(const char *format, va_list values) {
    std::vfprintf(stderr, format, values);
    std::fputs("\nteapot needs a desktop with OpenGL: set DISPLAY or use xvfb-run.\n", stderr);
    std::exit(1);
}

int main(int argc, char **argv) {
#ifdef FREEGLUT
    glutInitErrorFunc(glutFailed);
#endif
    glutInitWindowSize(500, 500); // before glutInit, so that -geometry can override it
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutCreateWindow("teapot");

    if (!startOpenGl()) return 1;
    try {
        init();
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\nPut a working shader pair beside the program.\n", error.what());
        return 1;
    }
    showMode();

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutSpecialFunc(special);
#ifdef FREEGLUT
    glutCloseFunc([] { shader.release(); }); // freeglut ends the context before the globals
#endif
    glutMainLoop();
}
