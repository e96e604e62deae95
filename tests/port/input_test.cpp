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
    EXPECT_TRUE(has(old.err, "needs OpenGL 2.1"));
    EXPECT_TRUE(has(old.err, "the driver offers 1.4"));
}

TEST(BothPrograms, RefuseACoreOnlyContext) {
    const Folder folder;
    const Words lab = {project("teapot-lab")};
    for (const Words &command : {Words{project("teapot")}, lab, lab + words("render a.png")}) {
        const Outcome outcome =
            Process(words("env MESA_GL_VERSION_OVERRIDE=3.3FC") + command, folder.path()).wait(20);
        EXPECT_NE(outcome.status, 0);
        EXPECT_TRUE(has(outcome.err, "compatibility profile, and the driver offers 3.3"));
    }
}

TEST(BothPrograms, TrustAGlewThatLoadsAndStillReportsAnError) {
    const Folder folder;
    folder.write("glew.cpp", R"(#include <dlfcn.h>
        extern "C" unsigned glewInit() {
            reinterpret_cast<unsigned (*)()>(dlsym(RTLD_NEXT, "glewInit"))();
            return 1;
        })");
    ASSERT_EQ(run(words("g++ -shared -fPIC glew.cpp -o glew.so"), folder.path()).status, 0);
    const Words preloaded =
        words("env ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" + folder / "glew.so");
    for (const char *program : {"teapot", "teapot-lab"})
        EXPECT_GT(App(preloaded + Words{project(program)}).press(still).lit(), 50000) << program;
}

TEST(PortInput, ABadShaderAtStartNamesTheFileAndTheCause) {
    std::string utf16 = "\xFF\xFE";
    for (const char c : greenFrag) utf16 += {c, '\0'};
    const std::pair<std::string, const char *> cases[] = {
        {replaced(greenFrag, "abs", "abz"), "shader.frag:4: "},
        {"/* one\r\ntwo */\r\n" + replaced(greenFrag, "abs", "abz"), "shader.frag:6: "},
        {replaced(greenFrag, "-", "\u2013"), "shader.frag:4: non-ASCII character '\u2013'"},
        {replaced(replaced(greenFrag, "abs", "abz"), "1);", "1); // \u00DC"),
         "shader.frag:4: error"},
        {replaced(greenFrag, "main", "Main"), "shader.vert and shader.frag do not link"},
        {replaced(greenFrag, "normalEye", "other"),
         "link:\nerror: fragment shader varying other not written by vertex shader\nPut"},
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
    const Picture clean = app.press(still + " m");
    for (const std::string &text :
         {"\uFEFF" + replaced(greenFrag, "\n", "\r\n"), replaced(greenFrag, "\n", "\r"),
          replaced(greenFrag, " ", "\u00A0"), replaced(greenFrag, " ", "\xA0"),
          replaced(greenFrag, ";", ";\u200B"), "/* \u00DCbung: main */\n\n" + greenFrag}) {
        copy.write("shader.frag", text);
        EXPECT_TRUE(match(app.press("r"), clean));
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

TEST(PortInput, APairWithoutTheToggleDrawsAndIsNeverLabelledPerVertex) {
    const PortCopy copy;
    const App app(copy.command());
    const Picture perPixel = app.press(still + " m");
    app.press("p");
    for (const std::string name : {"shader.vert", "shader.frag"})
        copy.write(name, replaced(contentsOf(project(name)), "uniform bool perVertex",
                                  "const bool perVertex = false"));
    for (const char *key : {"r", "p"}) {
        EXPECT_TRUE(match(app.press(key), perPixel, 1));
        EXPECT_TRUE(has(app.title(), "PER-PIXEL"));
    }
    EXPECT_TRUE(has(app.err(), "no 'uniform bool perVertex'"));
    EXPECT_TRUE(has(app.err(), "press F, or open them in teapot-lab"));
}

TEST(PortInput, TheReloadNoticeLeavesAndAnErrorStays) {
    const PortCopy copy;
    const App app(copy.command());
    const Picture plain = app.press("space");
    app.send("key r");
    EXPECT_TRUE(eventually([&] { return countDiffering(app.picture(), plain) > 100; }, 10));
    EXPECT_TRUE(eventually([&] { return match(app.picture(), plain); }, 10));

    app.press("r");
    copy.write("shader.frag", "oops");
    const Picture failed = app.press("r");
    sleepFor(2.2);
    EXPECT_TRUE(match(app.settled(), failed));
}

} // namespace
