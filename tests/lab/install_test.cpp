// `make install` and `make uninstall`.
#include "lab.h"

namespace {

// -o keeps make from rebuilding the programs that the other tests are running.
Words make(const std::string &arguments) {
    return words("env -u MAKEFLAGS make -o teapot -o teapot-lab " + arguments);
}

TEST(Install, BothProgramsRunFromAnywhereAndUninstallUndoesIt) {
    const Folder stage, elsewhere;
    const Words where = {"DESTDIR=" + stage / "a b", "PREFIX=/opt"};
    ASSERT_EQ(run(make("-j2 install install-lab") + where).status, 0);
    fs::rename(stage / "a b", stage / "moved");
    for (const std::string &lesson : allLessons) {
        ASSERT_EQ(run(Words{stage / "moved/opt/bin/teapot-lab"} +
                          words("render a.png --samples 1 --size 64x64 --lesson " + lesson),
                      elsewhere.path())
                      .status,
                  0);
        EXPECT_TRUE(match(readPng(elsewhere / "a.png"), render("--size 64x64 --lesson " + lesson)));
    }
    EXPECT_GT(App({stage / "moved/opt/bin/teapot"}, elsewhere.path()).press("space h").lit(),
              50000);
    EXPECT_EQ(contentsOf(stage / "moved/opt/lib/teapot/lab/porting/per_pixel.h"),
              contentsOf(project("lab/porting/per_pixel.h")));

    fs::rename(stage / "moved", stage / "a b");
    ASSERT_EQ(run(make("uninstall") + where).status, 0);
    EXPECT_TRUE(fs::is_empty(stage / "a b/opt/bin"));
    EXPECT_TRUE(fs::is_empty(stage / "a b/opt/lib"));
}

} // namespace
