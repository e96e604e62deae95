// A fixed-function program, ported with per_pixel.h. Space turns the port off and on; q quits.
//
//     cc example.c -o example -lGLEW -lglut -lGLU -lGL
//     ./example ../lessons/fixed-function.vert ../lessons/fixed-function.frag
#include <GL/glew.h>

#include <GL/glut.h>

#include "per_pixel.h"

static bool ported = true;

static void setUp(void) {
    const GLfloat white[] = {1, 1, 1, 1};
    const GLfloat warm[] = {1.6F, 1.4F, 1, 1};
    const GLfloat cool[] = {0.25F, 0.3F, 0.45F, 1};
    glLightfv(GL_LIGHT0, GL_DIFFUSE, cool);
    glLightfv(GL_LIGHT0, GL_SPECULAR, cool);
    glLightfv(GL_LIGHT3, GL_DIFFUSE, warm);
    glLightfv(GL_LIGHT3, GL_SPECULAR, white);
    glLightf(GL_LIGHT3, GL_SPOT_CUTOFF, 28);
    glLightf(GL_LIGHT3, GL_SPOT_EXPONENT, 6);
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHT3);
    glEnable(GL_LIGHTING);

    glMaterialfv(GL_FRONT, GL_SPECULAR, white);
    glMaterialf(GL_FRONT, GL_SHININESS, 70);
    glColorMaterial(GL_FRONT, GL_DIFFUSE);
    glEnable(GL_COLOR_MATERIAL);

    const GLfloat mist[] = {0.3F, 0.35F, 0.45F, 1};
    glClearColor(mist[0], mist[1], mist[2], mist[3]);
    glFogfv(GL_FOG_COLOR, mist);
    glFogi(GL_FOG_MODE, GL_EXP2);
    glFogf(GL_FOG_DENSITY, 0.07F);
    glEnable(GL_FOG);

    const GLubyte tiles[] = {230, 130, 130, 230};
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 2, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, tiles);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_DEPTH_TEST);
}

static void floorCorner(float x, float z) {
    glTexCoord2f(x / 2, z / 2);
    glVertex3f(x, 0, z);
}

static void drawFloor(void) {
    glColor3f(0.8F, 0.8F, 0.8F);
    glNormal3f(0, 1, 0);
    glBegin(GL_QUADS);
    floorCorner(-30, 10);
    floorCorner(30, 10);
    floorCorner(30, -30);
    floorCorner(-30, -30);
    glEnd();
}

static void drawBalls(void) {
    glColor3f(0.9F, 0.25F, 0.15F);
    for (int ball = 0; ball < 4; ++ball) {
        glPushMatrix();
        glTranslated(2.2 * ball - 0.6, 1, -4.0 * ball);
        glutSolidSphere(1, 14, 10);
        glPopMatrix();
    }
}

static void display(void) {
    const GLfloat sky[] = {1, 2, 2, 0};
    const GLfloat lamp[] = {-3, 5, 3, 1};
    const GLfloat beam[] = {2.6F, -5, -3};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(0, 3.5, 8, 0.5, 0.7, 0, 0, 1, 0);
    glLightfv(GL_LIGHT0, GL_POSITION, sky);
    glLightfv(GL_LIGHT3, GL_POSITION, lamp);
    glLightfv(GL_LIGHT3, GL_SPOT_DIRECTION, beam);

    glEnable(GL_TEXTURE_2D);
    if (ported) perPixelBind();
    drawFloor();

    glDisable(GL_TEXTURE_2D);
    if (ported) perPixelBind(); // again, as a switch has changed
    drawBalls();

    perPixelUnbind();
    glutSwapBuffers();
}

static void reshape(int width, int height) {
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(40, (double)width / height, 1, 100);
    glMatrixMode(GL_MODELVIEW);
}

static void keyboard(unsigned char key, int x, int y) {
    (void)x;
    (void)y;
    if (key == 'q') exit(0);
    if (key == ' ') ported = !ported;
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    if (argc != 3) {
        fprintf(stderr, "Usage: %s fixed-function.vert fixed-function.frag\n", argv[0]);
        return 2;
    }
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_RGB | GLUT_DEPTH);
    glutInitWindowSize(420, 300);
    glutCreateWindow("per_pixel.h");
    glewInit();
    perPixelInit(argv[1], argv[2]); // if this fails, it says why and fixed function draws
    setUp();
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
    return 0;
}
