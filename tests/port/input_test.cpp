// The port's answers to awkward files and machines.
#include "port.h"

namespace {

TEST(PortInput, RunsFromAnyFolderOnOpenGl21) {
    const Folder elsewhere;
    elsewhere.write("shader.frag", "someone else's");
    const App app({"env", "MESA_GL_VERSION_OVERRIDE=2.1", "MESA_GLSL_VERSION_OVERRIDE=120",
                   project("teapot")},
                  elsewhere.path());
    const Picture perVertex = app.press(still + " p");
    EXPECT_TRUE(match(perVertex, app.press("f"), 2));
}

TEST(PortInput, NoDisplayOrAnOldDriverGetsARemedy) {
    const Outcome headless = run({"env", "-u", "DISPLAY", project("teapot")});
    EXPECT_EQ(headless.status, 1);
    EXPECT_TRUE(has(headless.err, "set DISPLAY"));
    const Outcome old = run({"env", "MESA_GL_VERSION_OVERRIDE=1.4", project("teapot")});
    EXPECT_EQ(old.status, 1);
    EXPECT_TRUE(has(old.err, "needs OpenGL 2.1, and the driver offers 1.4"));
}

TEST(PortInput, ABadShaderAtStartNamesTheFileAndTheCause) {
    std::string utf16 = "\xFF\xFE";
    for (const char c : greenFrag) utf16 += {c, '\0'};
    const std::pair<std::string, const char *> cases[] = {
        {replaced(greenFrag, "abs", "abz"), "shader.frag:4: "},
        {"/* one\r\ntwo */\r\n" + replaced(greenFrag, "abs", "abz"), "shader.frag:6: "},
        {replaced(greenFrag, "-", "\u2013"), "shader.frag:4: non-ASCII character '\u2013'"},
        {replaced(greenFrag, "main", "Main"), "shader.vert and shader.frag do not link"},
        {utf16, "shader.frag: this is UTF-16 or not text at all; save it as UTF-8"},
        {"", "shader.frag: the file is empty"},
        {greenFrag + std::string(1 << 20, ' '), "shader.frag: over the 1 MiB"}};
    const PortCopy copy;
    for (const auto &[text, message] : cases) {
        copy.write("shader.frag", text);
        const Outcome outcome = run(copy.command());
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(has(outcome.err, message));
    }
    fs::remove(copy / "shader.frag");
    const Outcome missing = run(copy.command());
    EXPECT_EQ(missing.status, 1);
    EXPECT_TRUE(has(missing.err, "shader.frag: No such file"));
    EXPECT_TRUE(has(missing.err, "beside the program"));
}

TEST(PortInput, FilesAsPeopleSaveThemGiveTheSamePicture) {
    const PortCopy copy;
    copy.write("shader.frag", greenFrag);
    const App app(copy.command());
    const Picture perPixel = app.press(still + " m"), perVertex = app.press("p");
    for (const std::string &text :
         {"\uFEFF" + replaced(greenFrag, "\n", "\r\n"), replaced(greenFrag, "\n", "\r"),
          replaced(greenFrag, " ", "\u00A0"), replaced(greenFrag, " ", "\xA0"),
          replaced(greenFrag, ";", ";\u200B"), "/* \u00DCbung: main */\n\n" + greenFrag,
          "// in C:\\gl\\\n" + greenFrag}) {
        copy.write("shader.frag", text);
        EXPECT_TRUE(match(app.press("r"), perVertex));
        EXPECT_TRUE(match(app.press("p"), perPixel));
        app.press("p");
    }
    EXPECT_EQ(app.err(), "");
}

TEST(PortInput, AFailedReloadKeepsTheLastGoodProgramAndSaysSo) {
    const PortCopy copy;
    const App app(copy.command());
    const Picture good = app.press(still), reloaded = app.press("r h");
    copy.write("shader.frag", "void main() {\n oops }");
    EXPECT_GT(countDiffering(app.press("r"), reloaded), 500);
    EXPECT_TRUE(match(app.press("h"), good));
    EXPECT_TRUE(has(app.err(), "shader.frag:2: "));
    copy.write("shader.frag", greenFrag);
    EXPECT_GT(app.press("r").at(250, 250)[1], 100);
}

TEST(PortInput, APairThatCannotRunPerVertexIsNeverLabelledSo) {
    const PortCopy copy;
    const App app(copy.command());
    app.press(still + " p");
    copy.write("shader.frag", replaced(greenFrag, "{", "{ if (normalEye.y > 0.9) discard;"));
    for (const char *key : {"r", "p"}) {
        app.press(key);
        EXPECT_TRUE(has(app.title(), "PER-PIXEL"));
    }
    EXPECT_TRUE(has(app.err(), "cannot run per vertex"));
    EXPECT_TRUE(has(app.err(), "discard"));
}

} // namespace
