// lab/porting/per_pixel.h against the driver's fixed function.
#include <GL/glew.h>

#include "lab/gl/objects.h"
#include "lab/inputs/light_state.h"
#include "lab/porting/per_pixel.h"
#include "tests/support/app.h"
#include "tests/support/gl.h"
#include "tests/support/random_lighting.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr int side = 48;
const std::string vertPath = "lab/lessons/fixed-function.vert";
const std::string fragPath = "lab/lessons/fixed-function.frag";

using Action = std::function<void()>;

void inContext(const Action &action) {
    drawnWithGl(1, 1, action);
}

std::string stderrOf(const Action &action) {
    testing::internal::CaptureStderr();
    action();
    return testing::internal::GetCapturedStderr();
}

GLint currentProgram() {
    return perPixelInteger(GL_CURRENT_PROGRAM);
}

GLenum oneOf(Dice &dice, std::initializer_list<GLenum> choices) {
    return choices.begin()[std::min(size_t(dice.between(0, choices.size())), choices.size() - 1)];
}

glm::vec4 randomColor(Dice &dice) {
    return {dice.vector(0, 1), dice.between(0.3, 1)};
}

// A rolling sheet with a vertex at the centre of every pixel, where per-vertex lighting is
// per-pixel lighting. Its upper half faces backwards. Some normals are long, and some colours
// lie outside 0 to 1.
void drawFineSheet() {
    glm::mat4 modelView(1);
    glGetFloatv(GL_MODELVIEW_MATRIX, glm::value_ptr(modelView));
    const glm::mat4 eyeToObject = glm::inverse(modelView);
    const auto vertex = [&](int column, int row) {
        const glm::vec2 at = (glm::vec2(column, row) + 0.5F) / float(side) * 2.0F - 1.0F;
        const float depth = 4.5F + at.x + 0.5F * std::sin(3 * at.y);
        const glm::vec4 eye(at * depth * std::tan(glm::radians(30.0F)), -depth, 1);
        glColor4f(0.5F + 0.9F * at.x, 0.5F + 0.4F * at.y, 0.7F, 0.7F - 0.25F * at.y);
        glNormal3f(0.7F * std::sin(3 * at.x), 0.7F * std::cos(4 * at.y),
                   at.y > 0.5F ? -0.7F : 0.7F);
        glTexCoord4f(at.x, at.y, 0.5F, 1.5F + 0.5F * at.x);
        glVertex4fv(glm::value_ptr(eyeToObject * eye));
    };
    for (int row = -1; row < side; ++row) {
        const int backwards = row >= side / 2 ? 1 : 0;
        glBegin(GL_TRIANGLE_STRIP);
        for (int column = -1; column <= side; ++column) {
            vertex(column, row + 1 - backwards);
            vertex(column, row + backwards);
        }
        glEnd();
    }
}

// Mesa 22.3 spoils the green and blue of back faces if only they follow glColor. Drawing each side
// apart asks it for the same picture in other words.
void drawReference() {
    if (!glIsEnabled(GL_COLOR_MATERIAL) || perPixelInteger(GL_COLOR_MATERIAL_FACE) != GL_BACK ||
        perPixelInteger(GL_LIGHT_MODEL_TWO_SIDE) == 0) {
        drawFineSheet();
        return;
    }
    glEnable(GL_CULL_FACE);
    glDisable(GL_COLOR_MATERIAL);
    drawFineSheet();
    glCullFace(GL_FRONT);
    glColorMaterial(GL_FRONT_AND_BACK, perPixelInteger(GL_COLOR_MATERIAL_PARAMETER));
    glEnable(GL_COLOR_MATERIAL);
    drawFineSheet();
}

// Fills the view.
void drawOneQuad() {
    glNormal3f(0, 0, 1);
    glRectf(-3, -3, 3, 3);
}

void uploadLevel(Dice &dice, GLint level, GLenum format, int width, int height) {
    std::vector<glm::vec4> texels(size_t(width) * height);
    for (glm::vec4 &texel : texels) texel = randomColor(dice);
    glTexImage2D(GL_TEXTURE_2D, level, format, width, height, 0, GL_RGBA, GL_FLOAT, texels.data());
}

void enableTexture(Dice &dice, GLenum format) {
    uploadLevel(dice, 0, format, 4, 2);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D);
}

// Blending over a colour shows alpha.
void showAlpha() {
    glClearColor(0.1, 0.9, 0.5, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_BLEND);
}

void setRandomLighting(Dice &dice) {
    Lighting lighting = randomLighting(dice, 8);
    lighting.localViewer = dice.oneIn(2);
    lighting.twoSided = dice.oneIn(2);
    lighting.separateSpecular = dice.oneIn(2);
    lighting.material.alpha = dice.between(0.4, 1);
    lighting.backMaterial = lighting.material;
    lighting.backMaterial->diffuse = dice.vector(0, 1);
    lighting.backMaterial->specular = dice.vector(0, 1);
    lighting.backMaterial->alpha = dice.between(0.4, 1);
    applyLighting(lighting);
    for (int light = 0; light < 8; ++light)
        if (dice.oneIn(2)) glDisable(GL_LIGHT0 + light);
    if (dice.oneIn(12)) glDisable(GL_LIGHTING);
    if (dice.oneIn(2)) glEnable(GL_NORMALIZE);
    if (dice.oneIn(2)) glEnable(GL_RESCALE_NORMAL);

    const GLenum face = oneOf(dice, {GL_FRONT, GL_BACK, GL_FRONT_AND_BACK});
    glColorMaterial(face, oneOf(dice, {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION,
                                       GL_AMBIENT_AND_DIFFUSE}));
    if (!dice.oneIn(3)) glEnable(GL_COLOR_MATERIAL);
}

void setRandomTexturing(Dice &dice) {
    const GLenum mode = oneOf(dice, {GL_MODULATE, GL_REPLACE, GL_DECAL, GL_BLEND, GL_ADD});
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, glm::value_ptr(randomColor(dice)));
    enableTexture(dice, oneOf(dice, {GL_RGB, GL_RGBA}));
    if (dice.oneIn(2)) glDisable(GL_TEXTURE_2D);

    glm::mat4 matrix = glm::translate(glm::mat4(1), dice.vector(-1, 1));
    matrix = glm::rotate(matrix, dice.between(0, 6), glm::vec3(0.2, 0.3, 1));
    matrix[1][3] = dice.between(-0.4, 0.4);
    glMatrixMode(GL_TEXTURE);
    glLoadMatrixf(glm::value_ptr(matrix));
    glMatrixMode(GL_MODELVIEW);
}

void setRandomFog(Dice &dice) {
    glFogi(GL_FOG_MODE, oneOf(dice, {GL_LINEAR, GL_EXP, GL_EXP2}));
    glFogfv(GL_FOG_COLOR, glm::value_ptr(randomColor(dice)));
    glFogf(GL_FOG_DENSITY, dice.between(0.05, 0.25));
    glFogf(GL_FOG_START, dice.between(0, 4.5));
    glFogf(GL_FOG_END, dice.between(5, 12));
    if (dice.oneIn(2)) glEnable(GL_FOG);
}

void setRandomState(Dice &dice) {
    setRandomLighting(dice);
    setRandomTexturing(dice);
    setRandomFog(dice);
    if (dice.oneIn(2)) showAlpha();
    const glm::vec3 axis = dice.vector(-1, 1);
    const float scale = dice.between(0.8, 1.4);
    glRotatef(30, axis.x, axis.y, axis.z);
    glScalef(scale, scale, scale);
}

// Draws from light 0, a fresh texture object and whatever `setUp` changes.
Picture drawn(const Action &setUp, const Action &draw) {
    return drawnWithGl(side, side, [&] {
        const GlName texture(glGenTextures, glDeleteTextures);
        glBindTexture(GL_TEXTURE_2D, texture);
        glEnable(GL_LIGHTING);
        glEnable(GL_LIGHT0);
        setUp();
        draw();
        glActiveTexture(GL_TEXTURE0);
        glMatrixMode(GL_TEXTURE); // glPopAttrib restores no matrix
        glLoadIdentity();
    });
}

// Requires a program to draw if there is lighting, so that fixed function cannot pass for it.
Action perPixel(const Action &draw) {
    return [draw] {
        const bool lit = glIsEnabled(GL_LIGHTING) == GL_TRUE;
        EXPECT_EQ(perPixelBind(), lit);
        EXPECT_EQ(currentProgram() != 0, lit);
        draw();
        perPixelUnbind();
    };
}

// Both pictures get the same throws of the dice.
testing::AssertionResult followsTheDriver(Dice &dice, const std::function<void(Dice &)> &setUp) {
    Dice same = dice;
    const Picture expected = drawn([&] { setUp(same); }, drawReference);
    return match(expected, drawn([&] { setUp(dice); }, perPixel(drawFineSheet)), 3);
}

class Porting : public testing::Test {
  protected:
    void SetUp() override {
        inContext([] { ASSERT_TRUE(perPixelInit(vertPath.c_str(), fragPath.c_str())); });
    }
    Dice dice;
};

TEST_F(Porting, RandomStatesAreWithinThreeOfTheDriver) {
    for (int round = 0; round < 100; ++round)
        EXPECT_TRUE(followsTheDriver(dice, setRandomState)) << "round " << round;
}

TEST_F(Porting, EveryTextureModeFollowsEveryFormat) {
    for (const GLenum mode : {GL_MODULATE, GL_REPLACE, GL_DECAL, GL_BLEND, GL_ADD})
        for (const GLenum format :
             {GL_RGB, GL_RGBA, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_INTENSITY}) {
            if (mode == GL_DECAL && format != GL_RGB && format != GL_RGBA) continue;
            const auto setUp = [&](Dice &dice) {
                enableTexture(dice, format);
                glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode);
                glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, glm::value_ptr(randomColor(dice)));
                glEnable(GL_COLOR_MATERIAL);
                showAlpha();
            };
            EXPECT_TRUE(followsTheDriver(dice, setUp)) << std::hex << mode << " " << format;
        }
}

TEST_F(Porting, EveryColorMaterialFollowsEveryFace) {
    for (const GLenum face : {GL_FRONT, GL_BACK, GL_FRONT_AND_BACK})
        for (const GLenum mode :
             {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_AMBIENT_AND_DIFFUSE}) {
            const auto setUp = [&](Dice &) {
                glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
                glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 5);
                glColorMaterial(face, mode);
                glEnable(GL_COLOR_MATERIAL);
                showAlpha();
            };
            EXPECT_TRUE(followsTheDriver(dice, setUp)) << std::hex << face << " " << mode;
        }
}

TEST_F(Porting, AnIncompleteTextureIsIgnoredAsByTheDriver) {
    struct Level {
        GLenum format;
        int width, height;
    };
    const Level top{GL_RGB, 4, 2}, middle{GL_RGB, 2, 1}, last{GL_RGB, 1, 1};
    const std::vector<std::vector<Level>> chains = {{},
                                                    {top},
                                                    {top, middle},
                                                    {top, middle, last},
                                                    {top, last, last},
                                                    {top, {GL_RGB, 2, 2}, last},
                                                    {top, middle, {GL_ALPHA, 1, 1}}};
    for (size_t chain = 0; chain < chains.size(); ++chain)
        for (const GLint maxLevel : {1, 1000}) {
            const auto setUp = [&](Dice &dice) {
                GLint level = 0;
                for (const auto &[format, width, height] : chains[chain])
                    uploadLevel(dice, level++, format, width, height);
                glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, maxLevel);
                glEnable(GL_TEXTURE_2D);
            };
            EXPECT_TRUE(followsTheDriver(dice, setUp)) << chain << " up to " << maxLevel;
        }
}

TEST_F(Porting, NoLightLeavesTheSceneAmbient) {
    EXPECT_TRUE(followsTheDriver(dice, [](Dice &) { glDisable(GL_LIGHT0); }));
}

TEST_F(Porting, ASpotShowsOnOneQuad) {
    const auto spot = [] {
        glLightfv(GL_LIGHT0, GL_POSITION, glm::value_ptr(glm::vec4(0, 0, 3, 1)));
        glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, 20);
    };
    const Picture ported = drawn(spot, perPixel(drawOneQuad));
    EXPECT_TRUE(near(drawn(spot, drawOneQuad).at(side / 2, side / 2), {0.04, 0.04, 0.04}));
    EXPECT_TRUE(near(ported.at(side / 2, side / 2), {0.84, 0.84, 0.84}));
    EXPECT_TRUE(near(ported.at(side / 8, side / 2), {0.04, 0.04, 0.04}));
}

TEST_F(Porting, WhatItCannotFollowIsLeftToFixedFunctionAndSaidOnce) {
    const auto texture = [](GLenum format) {
        Dice dice;
        enableTexture(dice, format);
    };
    const std::vector<std::pair<std::string, Action>> cases = {
        {"flat", [] { glShadeModel(GL_FLAT); }},
        {"texture unit",
         [] {
             glActiveTexture(GL_TEXTURE3);
             glEnable(GL_TEXTURE_2D);
             glActiveTexture(GL_TEXTURE0);
         }},
        {"not 2D", [] { glEnable(GL_TEXTURE_CUBE_MAP); }},
        {"combiner",
         [&] {
             texture(GL_RGB);
             glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
         }},
        {"generated",
         [&] {
             texture(GL_RGB);
             glEnable(GL_TEXTURE_GEN_T);
         }},
        {"GL_DECAL",
         [&] {
             texture(GL_LUMINANCE);
             glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
         }},
        {"depths",
         [&] {
             texture(GL_RGB);
             const GLfloat depth = 0.5;
             glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 1, 1, 0, GL_DEPTH_COMPONENT,
                          GL_FLOAT, &depth);
         }},
        {"fog",
         [] {
             glEnable(GL_FOG);
             glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD);
         }},
        {"not clamped", [] { glClampColor(GL_CLAMP_VERTEX_COLOR, GL_FALSE); }},
        {"points", [] {
             glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, glm::value_ptr(glm::vec3(1, 1, 0)));
         }}};
    for (const auto &[reason, setUp] : cases) {
        std::string said;
        const Picture declined = drawn(setUp, [&] {
            said = stderrOf([] { EXPECT_FALSE(perPixelBind()); });
            EXPECT_EQ(stderrOf(perPixelBind), "");
            drawFineSheet();
            perPixelUnbind();
        });
        EXPECT_TRUE(has(said, reason));
        EXPECT_TRUE(match(declined, drawn(setUp, drawFineSheet))) << reason;
    }
}

void expectDeclined(const std::string &reason) {
    EXPECT_TRUE(has(stderrOf([] { EXPECT_FALSE(perPixelBind()); }), reason));
    EXPECT_EQ(currentProgram(), 0);
    perPixelUnbind();
}

TEST_F(Porting, AssemblyProgramsAndSamplersAreDeclined) {
    inContext([] {
        glEnable(GL_LIGHTING);
        glEnable(GL_VERTEX_PROGRAM_ARB);
        expectDeclined("assembly");
        glDisable(GL_VERTEX_PROGRAM_ARB);

        const GlName sampler(glGenSamplers, glDeleteSamplers);
        glBindSampler(0, sampler);
        glEnable(GL_TEXTURE_2D);
        expectDeclined("sampler");
    });
}

// Feedback returns the colours of vertices, which the shaders do not light.
TEST_F(Porting, FeedbackIsLeftToFixedFunction) {
    std::vector<GLfloat> feedback(8);
    inContext([&] {
        glEnable(GL_LIGHTING);
        glFeedbackBuffer(feedback.size(), GL_3D_COLOR, feedback.data());
        glRenderMode(GL_FEEDBACK);
        EXPECT_FALSE(perPixelBind());
        perPixelUnbind();
        glRenderMode(GL_RENDER);
    });
}

TEST_F(Porting, ADeclinedStateTakesOverFromAProgram) {
    drawn(perPixelBind, [] {
        glShadeModel(GL_FLAT);
        expectDeclined("flat");
    });
}

TEST_F(Porting, ADisplayListRecordsNothingOfIt) {
    inContext([] {
        glEnable(GL_LIGHTING);
        const GLuint list = glGenLists(1);
        glNewList(list, GL_COMPILE);
        EXPECT_TRUE(has(stderrOf(perPixelBind), "glNewList"));
        glEndList();
        glCallList(list);
        EXPECT_EQ(currentProgram(), 0);
        glDeleteLists(list, 1);
    });
}

TEST_F(Porting, AProgramIsKeptForEachStateThatMatters) {
    std::set<GLint> programs;
    inContext([&] {
        glEnable(GL_LIGHTING);
        for (const GLenum unusedFogMode : {GL_LINEAR, GL_EXP})
            for (int light = 0; light < 3; ++light) {
                glFogi(GL_FOG_MODE, unusedFogMode);
                glEnable(GL_LIGHT0 + light);
                perPixelBind();
                programs.insert(currentProgram());
                glDisable(GL_LIGHT0 + light);
            }
        perPixelUnbind();
    });
    EXPECT_EQ(programs.size(), 3U);
}

TEST_F(Porting, UnbindPutsThingsBack) {
    inContext([] {
        glEnable(GL_LIGHTING);
        perPixelBind();
        const GLint own = currentProgram();
        perPixelUnbind();
        EXPECT_EQ(currentProgram(), 0);

        glUseProgram(own);
        glActiveTexture(GL_TEXTURE2);
        for (const GLenum light : {GL_LIGHT1, GL_LIGHT2}) {
            glEnable(light);
            perPixelBind();
            EXPECT_NE(currentProgram(), own);
            EXPECT_EQ(perPixelInteger(GL_ACTIVE_TEXTURE), GL_TEXTURE2);
        }
        perPixelUnbind();
        EXPECT_EQ(currentProgram(), own);
    });
}

TEST_F(Porting, AFailedInitSaysWhyAndFixedFunctionGoesOn) {
    const Folder folder;
    const std::string frag = contentsOf(fragPath);
    const std::string misspelt = replaced(frag, "// The whole OpenGL", "whole whole; //");
    const std::string mainless = replaced(frag, "void main", "void other");
    const std::vector<Words> cases = {
        {folder / "absent.vert", fragPath, "cannot read " + folder / "absent.vert"},
        {vertPath, folder.path(), "cannot read"},
        {folder.write("a.vert", "nonsense"), fragPath, "a.vert does not compile"},
        {vertPath, folder.write("a.frag", misspelt), "a.frag does not compile:\n0:2("},
        {vertPath, folder.write("b.frag", mainless), "do not link"},
        {vertPath, "shader.frag", "shader.frag has no option"}};
    for (const Words &files : cases) {
        const auto init = [&] { EXPECT_FALSE(perPixelInit(files[0].c_str(), files[1].c_str())); };
        const auto tryToPort = [&] {
            EXPECT_TRUE(has(stderrOf(init), files[2]));
            EXPECT_TRUE(has(stderrOf(perPixelBind), "perPixelInit has not succeeded"));
            EXPECT_EQ(currentProgram(), 0);
        };
        EXPECT_GT(drawn(tryToPort, drawOneQuad).lit(), 0);
    }
}

// In a process of its own, as the other tests share one context.
TEST(PortingProgram, NeedsGlewAndTheContextOfItsInit) {
    const Folder folder;
    const std::string source = folder.write("a.c", R"(
        #include <GL/glew.h>
        #include <GL/glut.h>
        #include "per_pixel.h"
        int main(int argc, char **argv) {
            glutInit(&argc, argv);
            glutCreateWindow("first");
            if (perPixelInit(argv[1], argv[2])) return 1;
            glewInit();
            if (!perPixelInit(argv[1], argv[2])) return 2;
            glutCreateWindow("second");
            glEnable(GL_LIGHTING);
            return perPixelBind() ? 3 : 0;
        })");
    const Words compile = {"cc", "-Ilab/porting", source, "-o", folder / "a"};
    ASSERT_EQ(run(compile + words("-lGLEW -lglut -lGL")).status, 0);
    const Outcome outcome = run({folder / "a", vertPath, fragPath});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(has(outcome.err, "glewInit"));
    EXPECT_TRUE(has(outcome.err, "another context"));
}

// perPixelInit is called from a C++ file, and perPixelBind from the C one.
TEST(PortingProgram, IsC99AndSharesItsStateWithOtherFiles) {
    const Folder folder;
    const std::string example =
        replaced(contentsOf("lab/porting/example.c"), "perPixelInit(argv[1], argv[2]);",
                 "void initElsewhere(char **); initElsewhere(argv);");
    const std::string elsewhere = R"(
        #include <GL/glew.h>
        #include "per_pixel.h"
        extern "C" void initElsewhere(char **argv) { perPixelInit(argv[1], argv[2]); })";
    const Words strictly = words("-Wall -Wextra -pedantic-errors -Werror -Ilab/porting -c -o");
    const Words objects = {folder / "a.o", folder / "b.o"};
    for (const Words &command :
         {words("cc -std=c99") + strictly + Words{objects[0], folder.write("a.c", example)},
          words("c++ -std=c++11") + strictly + Words{objects[1], folder.write("b.cpp", elsewhere)},
          Words{"c++", "-o", folder / "example"} + objects + words("-lGLEW -lglut -lGLU -lGL")}) {
        const Outcome outcome = run(command);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    const App app({folder / "example", vertPath, fragPath});
    const Picture ported = app.settled();
    EXPECT_GT(shareDiffering(ported, app.press("space"), 32), 0.05);
    EXPECT_EQ(app.err(), "");
}

} // namespace
