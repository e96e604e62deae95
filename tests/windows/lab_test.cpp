// teapot-lab.exe, unpacked from its zip and run under Wine, against the Linux build.
#include "wine.h"

#include "lab/base/text.h"
#include "lab/base/windows/quoting.h"
#include "tests/lab/lab.h"
#include "tests/port/port.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace {

const std::string zoe = "Zo\u00EB", japan = "\u65E5\u672C";
const std::string endlessFrag = "void main() { vec4 x = gl_Color; while (x.a > -2.0) "
                                "x = normalize(sin(x) + gl_FragCoord); gl_FragColor = x; }";

// The compiler recurses once for each term, until its stack overflows.
std::string crashingFrag() {
    return "void main() { float x = gl_Color.r; gl_FragColor = vec4(" +
           joined(Words(200'000, "x"), "+") + "); }";
}

void writePair(const Folder &folder, const std::string &name,
               const std::string &frag = contentsOf(project("shader.frag"))) {
    folder.write(name + "/a.vert", contentsOf(project("shader.vert")));
    folder.write(name + "/a.frag", frag);
}

void writeDracoTriangle(const Folder &folder, const std::string &name) {
    const float corners[3][3] = {{0, 0, 0}, {4, 0, 0}, {0, 3, 1}};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(0, draco::FaceIndex(0), corners[0], corners[1], corners[2]);
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    folder.write(name + ".bin", {packed.data(), packed.size()});
    const std::string gltf = R"({"asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "buffers": [{"uri": "NAME.bin", "byteLength": SIZE}],
        "bufferViews": [{"buffer": 0, "byteLength": SIZE}],
        "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "extensions":
            {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}]})";
    folder.write(name + ".gltf",
                 replaced(replaced(gltf, "NAME", name), "SIZE", std::to_string(packed.size())));
}

TEST_F(Wine, TheZipHoldsTheLicencesAndNeedsOnlyWindows) {
    for (const std::string &name :
         words("cli11 dejavu draco freeglut gcc glew glm imgui json libdeflate mingw-w64 stb"))
        EXPECT_GT(contentsOf(folder / home + "/teapot/licenses/" + name + ".txt").size(), 500U);
    const Words ofWindows = words("advapi32.dll gdi32.dll glu32.dll kernel32.dll msvcrt.dll "
                                  "opengl32.dll shell32.dll user32.dll winmm.dll");
    const Words table =
        words(lowerCase(run({"x86_64-w64-mingw32-objdump", "-p", windowsLab[1]}).out));
    int imports = 0;
    for (size_t i = 2; i < table.size(); ++i) {
        if (table[i - 2] != "dll" || table[i - 1] != "name:") continue;
        EXPECT_EQ(std::count(ofWindows.begin(), ofWindows.end(), table[i]), 1) << table[i];
        ++imports;
    }
    EXPECT_GT(imports, 3);
}

TEST_F(Wine, RenderGivesThePixelsThatLinuxGives) {
    writePair(elsewhere, zoe);
    writeDracoTriangle(elsewhere, japan);
    ASSERT_EQ(run(lab("render " + zoe + ".png --size 64x64"), elsewhere.path()).status, 0);
    elsewhere.write("concave.obj", "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 2 1 0\nv 0 4 0\nf 1 2 3 4 5\n");
    const Words scenes = {"--lesson terms", "--lesson spotlight --view side-by-side",
                          "--lesson textured --texture " + zoe + ".png",
                          "--shader " + zoe + " --model " + japan + ".gltf",
                          "--lesson phong --model concave.obj"};
    for (const std::string &scene : scenes) {
        const std::string options = ".png --size 400x200 " + scene;
        ASSERT_EQ(run(lab("render linux" + options), elsewhere.path()).status, 0) << scene;
        const Outcome outcome =
            run(windowsLab + words("render " + japan + options), elsewhere.path());
        ASSERT_EQ(outcome.status, 0) << scene << outcome.err;
        EXPECT_TRUE(match(readPng(elsewhere / japan + ".png"), readPng(elsewhere / "linux.png")))
            << scene;
    }
}

TEST_F(Wine, ProbeInputsAndCheckPrintWhatLinuxPrints) {
    writePair(elsewhere, zoe + "/src");
    const Words commands = {"probe 250,200 --lesson phong", "inputs " + zoe,
                            "check " + zoe + " " + project("lab/lessons/phong.frag").string() +
                                " " + project("lab/lessons/fixed-function.frag").string()};
    for (const std::string &command : commands) {
        const Outcome onLinux = run(lab(command), elsewhere.path());
        const Outcome onWindows = run(windowsLab + words(command), elsewhere.path());
        EXPECT_GT(onLinux.out.size(), 50U) << command;
        EXPECT_EQ(onWindows.out, onLinux.out);
        EXPECT_EQ(onWindows.status, onLinux.status) << onWindows.err;
    }
}

TEST_F(Wine, CheckExpandsWildcardsAndSpellsEveryName) {
    for (const std::string &name : {japan, zoe, std::string("Amy Ng"), std::string(".git")})
        writePair(elsewhere, "submissions/" + name);
    const Words check = windowsLab + words("check --csv --require diffuse");
    const Outcome outcome =
        run(check + words("submissions\\* --report " + japan), elsewhere.path());
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const Words lines = split(outcome.out, '\n');
    ASSERT_EQ(lines.size(), 5U) << outcome.out;
    EXPECT_TRUE(startsWith(lines[1], "submissions\\Amy Ng,pass,"));
    EXPECT_TRUE(startsWith(lines[2], "submissions\\" + zoe + ",pass,"));
    EXPECT_TRUE(startsWith(lines[3], "submissions\\" + japan + ",pass,"));
    EXPECT_EQ(contentsOf(elsewhere / japan + "/marks.csv"), "\uFEFF" + outcome.out);
    EXPECT_TRUE(has(contentsOf(elsewhere / japan + "/index.html"), zoe + "</a>"));
    EXPECT_TRUE(has(contentsOf(elsewhere / japan + "/002.html"), zoe + "</h1>"));

    const Outcome deeper = run(check + words("sub*\\Zo?\\a.frag nobody\\*"), elsewhere.path());
    EXPECT_EQ(deeper.status, 2);
    EXPECT_TRUE(has(deeper.out, "\nsubmissions\\" + zoe + "\\a.frag,pass,"));
    EXPECT_TRUE(has(deeper.err, "nobody\\*: "));
}

TEST_F(Wine, AConsoleShowsEveryLetter) {
    writePair(elsewhere, zoe);
    const std::string command = "wine '" + windowsLab[1] + "' check Z*";
    EXPECT_TRUE(has(run({"script", "-qec", command, "/dev/null"}, elsewhere.path()).out, zoe));
}

TEST_F(Wine, ACrashOrAnEndlessLoopCostsOnlyItsLine) {
    writePair(elsewhere, "crashing", crashingFrag());
    writePair(elsewhere, "endless", endlessFrag);
    writePair(elsewhere, "right");
    const Words check = windowsLab + words("check --csv");
    const Words afterCrash = split(
        run(check + words("--time-limit 60 crashing crashing right"), elsewhere.path()).out, '\n');
    EXPECT_TRUE(has(afterCrash.at(1), "it crashed the driver"));
    EXPECT_TRUE(startsWith(afterCrash.at(3), "right,pass,pass,pass,"));
    const Words afterLoop = split(
        run(check + words("--time-limit 5 endless endless right"), elsewhere.path()).out, '\n');
    EXPECT_TRUE(has(afterLoop.at(1), "time limit of 5 s"));
    EXPECT_TRUE(startsWith(afterLoop.at(3), "right,pass,pass,pass,"));
}

TEST_F(Wine, TheLabsWindowTakesKeysAndFollowsASavedShader) {
    writePair(elsewhere, zoe);
    const Words options = words("--paused --size 400x400 --samples 1 --shader " + zoe);
    const Words steps = {"h", "Right Right", "m", "p", "w", "w p"};
    const Steps onLinux = picturesAfter(steps, App(lab("") + options, elsewhere.path()));
    App app(windowsLab + options, elsewhere.path());
    giveFocus(app);
    ASSERT_TRUE(follows(app, onLinux));

    elsewhere.write(zoe + "/a.frag", endlessFrag);
    EXPECT_TRUE(eventually([&] { return has(app.err(), "Does every loop end?"); })) << app.err();
    elsewhere.write("draft", "void main() { gl_FragColor = vec4(0, 1, 0, 1); }");
    fs::rename(elsewhere / "draft", elsewhere / zoe + "/a.frag");
    EXPECT_TRUE(eventually([&] { return app.picture().at(200, 110) == Rgb{0, 255, 0}; }, 20));

    const std::string earlier = elsewhere.write("teapot-lab-001.png", "precious");
    app.send("key s q");
    EXPECT_EQ(app.wait().status, 0);
    EXPECT_EQ(contentsOf(earlier), "precious");
    EXPECT_EQ(readPng(elsewhere / "teapot-lab-002.png").at(200, 110), (Rgb{0, 255, 0}));
}

TEST_F(Wine, AFilmGoesToTheFfmpegOnThePath) {
    // In place of ffmpeg: it copies its input to the file that its last word names.
    elsewhere.write("ffmpeg.c", R"(#include <fcntl.h>
        #include <io.h>
        #include <stdio.h>
        int wmain(int count, wchar_t **words) {
            FILE *film = _wfopen(words[count - 1] + sizeof "file", L"wb");
            _setmode(0, _O_BINARY);
            for (int byte; (byte = getchar()) != EOF;) putc(byte, film);
            return fclose(film);
        })");
    const Words compile = words("x86_64-w64-mingw32-gcc-posix -municode ffmpeg.c -o ffmpeg.exe");
    ASSERT_EQ(run(compile, elsewhere.path()).status, 0);
    const std::string film = zoe + " & co/a.mp4";
    elsewhere.write(film, "precious");
    const Words command = windowsLab + Words{"render", film} + words("--frames 3 --size 200x100");

    const Outcome besideIt = run(command, elsewhere.path());
    EXPECT_TRUE(has(besideIt.err, "cannot start ffmpeg"));
    EXPECT_EQ(contentsOf(elsewhere / film), "precious");
    const Words onPath = {"env", "WINEPATH=Z:" + elsewhere.path().string()};
    EXPECT_EQ(run(onPath + command, elsewhere.path()).status, 0);
    EXPECT_EQ(contentsOf(elsewhere / film).size(), 3U * 200 * 100 * 4);
}

TEST(WindowsCommandLine, EachWordStaysOneWord) {
    EXPECT_EQ(windowsCommandLine({"a b", "", R"(C:\x\)", R"(say "hi\")"}),
              R"("a b" "" "C:\x\\" "say \"hi\\\"")");
}

} // namespace
