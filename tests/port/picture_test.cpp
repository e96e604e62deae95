// What the port draws.
#include "port.h"
#include "tests/support/gl.h"

#include <GL/freeglut.h>

#include <cmath>

namespace {

// The tutorial's numbers, lit by the driver.
Picture tutorialByDriver(float angle) {
    return drawnWithGl(500, 500, [&] {
        const GLfloat black[] = {0, 0, 0, 1}, red[] = {1, 0, 0, 1}, light[] = {0, 1, 1, 0};
        glEnable(GL_LIGHTING);
        glEnable(GL_LIGHT0);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, black);
        glLightfv(GL_LIGHT0, GL_POSITION, light);
        glMaterialfv(GL_FRONT, GL_DIFFUSE, red);
        glRotatef(angle, 1, 0, 0);
        glRotatef(angle, 0, 1, 0);
        glRotatef(angle, 0, 0, 1);
        glutSolidTeapot(2);
    });
}

TEST(PortPicture, HasTheTutorialsCameraLightAndRotations) {
    const App app({project("teapot")});
    EXPECT_TRUE(match(app.press(still + " p"), tutorialByDriver(0), 2, 30));
    EXPECT_TRUE(
        match(app.press("Right Right Right Right Right Right"), tutorialByDriver(30), 2, 30));
    EXPECT_TRUE(match(app.press("Home Left Left Left"), tutorialByDriver(-15), 2, 30));
}

TEST(PortPicture, PerVertexMatchesFixedFunction) {
    const App app({project("teapot")});
    app.press(still + " p");
    for (const char *keys : {"Right Right Right", "m", "Left Left Left Left Left Left Left Left"}) {
        const Picture perVertex = app.press(keys);
        EXPECT_TRUE(match(app.press("f"), perVertex, 2)) << keys;
        app.press("f");
    }
}

TEST(PortPicture, PerPixelIsLambertsLawOfTheRenormalisedNormal) {
    const PortCopy copy;
    const App app(copy.command());
    const Picture lit = app.press(still + " m Right Right");
    copy.write("shader.frag",
               "varying vec3 normalEye;\n"
               "void main() { gl_FragColor = vec4(normalize(normalEye) * 0.5 + 0.5, 1); }");
    Picture expected = app.press("r");
    for (Rgb &pixel : expected.pixels) {
        const double cosine = (pixel[1] / 127.5 - 1 + pixel[2] / 127.5 - 1) / std::sqrt(2.0);
        pixel = {int(std::lround(255 * std::max(cosine, 0.0))), 0, 0};
    }
    EXPECT_TRUE(match(lit, expected, 2));
}

TEST(PortPicture, TheTorusShowsTheDifferenceThatTheTeapotHides) {
    const App app({project("teapot")});
    const Picture teapot = app.press(still);
    EXPECT_LT(shareDiffering(teapot, app.press("p"), 16), 0.03);
    const Picture torus = app.press("m");
    EXPECT_GE(shareDiffering(torus, app.press("p"), 16), 0.5);
}

TEST(PortPicture, AnEditedPairDrawsAndFixedFunctionIgnoresIt) {
    const PortCopy copy;
    copy.write("shader.frag", greenFrag);
    const App app(copy.command());
    EXPECT_TRUE(near(app.press(still).at(250, 250), {0, 1, 0}, 5));
    EXPECT_TRUE(match(app.press("f"), tutorialByDriver(0), 2, 30));
}

TEST(PortPicture, WireframeLiesOverTheSurface) {
    const App app({project("teapot")});
    const Picture plain = app.press(still + " m"), wired = app.press("w");
    EXPECT_GT(shareDiffering(plain, wired, 0), 0.01);
    EXPECT_LT(shareDiffering(plain, wired, 0), 0.2);
    EXPECT_TRUE(match(app.press("w"), plain));
}

TEST(PortPicture, AnyWindowSizeKeepsTheShape) {
    const App app({project("teapot")});
    const Picture square = app.press(still);
    app.resize(1, 1);
    app.resize(700, 1);
    EXPECT_TRUE(match(app.resize(900, 500).part(200, 0, 500, 500), square, 2, 30));
}

} // namespace
