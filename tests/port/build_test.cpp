// The port builds alone, and on other systems.
#include "tests/support/process.h"

#include <map>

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

TEST(PortBuild, MakeNamesTheMissingPackageAndNoOther) {
    const std::map<std::string, std::string> packages = {
        {"glew.h", "libglew-dev"}, {"glut.h", "freeglut3-dev"}, {"glu.h", "libglu1-mesa-dev"}};
    for (const auto &[missing, package] : packages) {
        const Folder folder;
        for (const std::string header : {"glew.h", "glut.h", "glu.h", "gl.h"})
            if (header != missing)
                folder.write("include/GL/" + header, "#include <GL/" + missing + ">\n");
        const Outcome outcome =
            run({"env", "-u", "MAKEFLAGS", "make", "BUILD=" + folder / "build",
                 "CPPFLAGS=-nostdinc -I" + folder / "include", folder / "build/main.o"});
        EXPECT_NE(outcome.status, 0);
        EXPECT_TRUE(has(outcome.err, "No GL/" + missing + ": install the package " + package));
        EXPECT_EQ(outcome.err.find("No GL/"), outcome.err.rfind("No GL/")) << outcome.err;
    }
}

TEST(PortBuild, MakePicksEachSystemsLibraries) {
    const std::map<std::string, std::string> libraries = {
        {"Linux", "-lGLEW -lglut -lGLU -lGL"},
        {"MINGW64_NT-10.0-22631", "-lglew32 -lfreeglut -lglu32 -lopengl32"},
        {"Darwin", "-lGLEW -framework GLUT -framework OpenGL"}};
    for (const auto &[system, wanted] : libraries) {
        const Folder folder;
        fs::permissions(folder.write("uname", "#!/bin/sh\necho " + system), fs::perms::owner_all);
        const std::string path = "PATH=" + folder.path().string() + ":" + std::getenv("PATH");
        EXPECT_TRUE(has(run({"env", "-u", "MAKEFLAGS", path, "make", "-nB"}).out, wanted + "\n"));
    }
}

} // namespace
