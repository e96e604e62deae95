// The port builds alone, and on other systems.
#include "tests/support/process.h"

namespace {

TEST(PortBuild, ItsFilesBuildAloneWithOneLine) {
    const Folder folder;
    for (const char *name : {"main.cpp", "shader.h", "shader.cpp"})
        fs::copy_file(project(name), folder / name);
    const Outcome outcome =
        run(words("g++ -std=c++17 main.cpp shader.cpp -lGLEW -lglut -lGLU -lGL"), folder.path());
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(PortBuild, ClassicGlutIsEnough) {
    const Folder folder;
    folder.write("GL/glut.h", "#include <GL/freeglut_std.h>\n#undef FREEGLUT\n");
    const Outcome outcome = run(words("g++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only -I" +
                                      folder.path().string() + " main.cpp"));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(PortBuild, MakeNamesAMissingPackage) {
    const Folder folder;
    folder.write("include/GL/glew.h", "#include <absent.h>\n");
    const Outcome outcome = run({"env", "-u", "MAKEFLAGS", "make", "BUILD=" + folder / "build",
                                 "CPPFLAGS=-I" + folder / "include", folder / "build/main.o"});
    EXPECT_NE(outcome.status, 0);
    EXPECT_TRUE(has(outcome.err, "install the package libglew-dev"));
}

} // namespace
