// teapot.exe, unpacked from its zip and run under Wine, against the Linux build.
#include "wine.h"

#include "tests/port/port.h"

namespace {

TEST_F(Wine, EachKeyGivesThePixelsThatLinuxGives) {
    const Words steps = {still, "Right Right Right", "p", "m", "w", "f", "Left", "p", "p"};
    const Steps onLinux = picturesAfter(steps, App({project("teapot")}));
    App app(port, elsewhere.path());
    giveFocus(app);
    ASSERT_TRUE(follows(app, onLinux));
    EXPECT_TRUE(has(app.title(), "PER-PIXEL"));

    folder.write(frag, "\uFEFF" + replaced(greenFrag, "\n", "\r\n"));
    app.send("key m w r");
    EXPECT_TRUE(eventually([&] { return app.picture().at(250, 250)[1] > 200; }, 20));
    app.send("key q");
    EXPECT_EQ(app.wait().status, 0);
}

TEST_F(Wine, ClosingEitherProgramsWindowExitsZero) {
    for (const Words &program : {port, windowsLab}) {
        App app(program, elsewhere.path());
        giveFocus(app);
        app.clickCloseButton();
        EXPECT_EQ(app.wait(30).status, 0) << program[1];
    }
}

TEST_F(Wine, ABadShaderIsNamed) {
    folder.write(frag, replaced(greenFrag, "abs", "abz"));
    const Outcome outcome = run(port, elsewhere.path());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.err, "shader.frag:4: "));
}

} // namespace
