// What the benchmark compares with: the tutorial's way of drawing. It redraws from the idle loop,
// calls glutSolidTeapot for each frame, and normalises both vectors for each fragment.
#include "lab/glsl/source.h"

#include <GL/freeglut.h>

namespace {

const char *const vertexText = R"(varying vec3 n, l;
void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    gl_FrontColor = gl_Color;
    l = normalize(gl_LightSource[0].position.xyz);
    n = normalize(gl_NormalMatrix * gl_Normal);
})";
const char *const fragmentText = R"(varying vec3 n, l;
void main() { gl_FragColor = max(dot(normalize(n), normalize(l)), 0.0) * gl_Color; })";

void drawFrame() {
    static int frame = 0;
    const GLfloat light[] = {0, 1, 1, 0}, degrees = 0.1F * GLfloat(frame++);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 0, -5);
    glLightfv(GL_LIGHT0, GL_POSITION, light);
    for (const int axis : {0, 1, 2})
        glRotatef(degrees, GLfloat(axis == 0), GLfloat(axis == 1), GLfloat(axis == 2));
    glColor3f(1, 0, 0);
    glutSolidTeapot(2);
    glutSwapBuffers();
}

} // namespace

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGBA | GLUT_DEPTH);
    glutCreateWindow("baseline");
    glewInit();
    Program shader;
    shader.init(
        {{GL_VERTEX_SHADER, "vertex", vertexText}, {GL_FRAGMENT_SHADER, "fragment", fragmentText}});
    shader.bind();
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(60, double(glutGet(GLUT_WINDOW_WIDTH)) / glutGet(GLUT_WINDOW_HEIGHT), 1, 100);
    glMatrixMode(GL_MODELVIEW);
    glutDisplayFunc(drawFrame);
    glutIdleFunc(drawFrame);
    glutMainLoop();
}
