// teapot.exe, unpacked from its zip and run under Wine, against the Linux build.
#include "tests/port/port.h"

namespace {

class Wine : public testing::Test {
  protected:
    static void SetUpTestSuite() {
        setenv("WINEPREFIX", project(".build/windows/wine").c_str(), 1);
        setenv("WINEDEBUG", "-all", 1);
        setenv("WINEDLLOVERRIDES", "mscoree,mshtml=", 1); // or it offers to download them
        setenv("LC_ALL", "C.UTF-8", 1);
        run(words("env -u DISPLAY wineboot --init"));
        run(words("wineserver --wait")); // the next one starts with a display
    }
    static void TearDownTestSuite() { run(words("wineserver --kill")); }

    void SetUp() override {
        ASSERT_EQ(run({"unzip", project("teapot-windows.zip"), "-d", folder / home}).status, 0);
    }

    const Folder folder, elsewhere;
    const std::string home = "Zo\u00EB \u65E5\u672C", frag = home + "/teapot/shader.frag";
    const Words command = {"wine", folder / home + "/teapot/teapot.exe"};
};

// Wine's own processes carry the keys, so a program at rest may not have had them yet.
testing::AssertionResult comesToShow(const App &app, const Picture &expected) {
    eventually([&] { return match(app.picture(), expected); }, 20);
    return match(app.picture(), expected);
}

void giveFocus(const App &app) {
    eventually([&] { return app.picture().lit() > 10000; });
    app.send("windowmove WINDOW 0 0 mousemove 250 250 click 1 sleep 0.5");
}

TEST_F(Wine, EachKeyGivesThePixelsThatLinuxGives) {
    const Words steps = {still, "Right Right Right", "p", "m", "w", "f", "Left", "p", "p"};
    std::vector<Picture> onLinux;
    {
        const App app({project("teapot")});
        for (const std::string &keys : steps) onLinux.push_back(app.press(keys));
    }
    App app(command, elsewhere.path());
    giveFocus(app);
    for (size_t i = 0; i < steps.size(); ++i) {
        app.send("key " + steps[i]);
        ASSERT_TRUE(comesToShow(app, onLinux[i])) << steps[i];
    }
    EXPECT_TRUE(has(app.title(), "PER-PIXEL"));

    folder.write(frag, "\uFEFF" + replaced(greenFrag, "\n", "\r\n"));
    app.send("key m w r");
    EXPECT_TRUE(eventually([&] { return app.picture().at(250, 250)[1] > 200; }, 20));
    app.send("key q");
    EXPECT_EQ(app.wait().status, 0);
}

TEST_F(Wine, ClosingTheWindowExitsZero) {
    App app(command, elsewhere.path());
    giveFocus(app);
    app.clickCloseButton();
    EXPECT_EQ(app.wait(30).status, 0);
}

TEST_F(Wine, ABadShaderIsNamed) {
    folder.write(frag, replaced(greenFrag, "abs", "abz"));
    const Outcome outcome = run(command, elsewhere.path());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.err, "shader.frag:4: "));
}

} // namespace
