// `render` as a command: its files, its flags and its errors.
#include "lab.h"

#include "lab/base/text.h"
#include "lab/image/image.h"
#include "lab/options/flag_table.h"

#include <csignal>
#include <list>
#include <random>

namespace {

TEST(Render, WritesTheSameBytesWithNoDisplayAndSeveralAtOnce) {
    const Folder folder;
    ASSERT_EQ(run(lab("render " + folder / "0.png")).status, 0);
    EXPECT_EQ(readPng(folder / "0.png").width, 500);
    std::list<Process> runs;
    for (const std::string name : {"1.png", "2.png", "3.png"})
        runs.emplace_back(words("env -u DISPLAY PATH=/nowhere") + lab("render " + folder / name));
    for (Process &each : runs) EXPECT_EQ(each.wait().status, 0) << each.err();
    for (const std::string name : {"1.png", "2.png", "3.png"})
        EXPECT_EQ(contentsOf(folder / name), contentsOf(folder / "0.png"));
}

TEST(Render, SaysWhatIsMissing) {
    const Folder folder;
    for (const std::string &command : Words{"render " + folder / "a.png", "check shader.vert"}) {
        const Outcome noDriver =
            run(words("env __EGL_VENDOR_LIBRARY_DIRS=/nowhere") + lab(command));
        EXPECT_EQ(noDriver.status, 2);
        EXPECT_TRUE(has(noDriver.err, "apt-get install libegl-mesa0"));
    }
    const Outcome noWindow = run(words("env -u DISPLAY") + lab(""));
    EXPECT_EQ(noWindow.status, 2);
    EXPECT_TRUE(has(noWindow.err, "set DISPLAY"));
}

TEST(Render, RunsOnOpenGl21InACommaLocaleWithAwkwardPaths) {
    const Folder folder;
    const std::string odd = "it's \"d\u00E9j\u00E0\" vu/";
    folder.write(odd + "a.vert", contentsOf(project("shader.vert")));
    folder.write(odd + "a.frag", contentsOf(project("shader.frag")));
    ASSERT_EQ(run(words("localedef -i de_DE -f UTF-8 " + folder / "de")).status, 0);
    const Outcome outcome =
        run(words("env LOCPATH=" + folder.path().string() +
                  " LC_ALL=de MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLSL_VERSION_OVERRIDE=120") +
                lab("render --size 160x160 --samples 1 --angle 12.5") +
                Words{odd + "a b.png", "--shader", odd},
            folder.path());
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(match(readPng(folder / odd + "a b.png"), render("--angle 12.5"), 1));
}

TEST(Render, FramesMakeOneTurn) {
    const Folder folder;
    ASSERT_EQ(
        run(lab("render " + folder / "turn.png --samples 1 --frames 4 --size 160x160 --angle 10"))
            .status,
        0);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 4);
    EXPECT_TRUE(match(readPng(folder / "turn-003.png"), render("--angle 280")));
}

TEST(Render, APngHoldsEveryPixelInEitherOrder) {
    const Folder folder;
    std::mt19937 random(2);
    for (int round = 0; round < 20; ++round) {
        Image image(glm::ivec2(1 + random() % 40, 1 + random() % 40));
        image.hasBlueFirst = round % 2 == 0;
        for (Pixel &pixel : image.pixels)
            pixel = {random() % 2 * 255, random() % 2, 7 + round, random() % 2};
        const std::string png = opaquePng(image);
        EXPECT_EQ(png.substr(png.size() - 8), "IEND\xAE\x42\x60\x82"); // stb_image checks no CRC
        const Picture read = readPng(folder.write("a.png", png));
        for (int y = 0; y < image.size.y; ++y)
            for (int x = 0; x < image.size.x; ++x) {
                const Pixel pixel = image.at(x, image.size.y - 1 - y);
                ASSERT_EQ(read.at(x, y), (image.hasBlueFirst ? Rgb{pixel.b, pixel.g, pixel.r}
                                                             : Rgb{pixel.r, pixel.g, pixel.b}));
            }
    }
}

TEST(Render, AMeshOfManyBatchesIsDrawnWhole) {
    const std::string plane = "--model plane --terms none --detail ";
    EXPECT_TRUE(match(render(plane + "250"), render(plane + "1")));
}

TEST(Render, OddSizesWork) {
    EXPECT_EQ(render("--size 1x1").lit(), 1);
    EXPECT_TRUE(match(render("--size 333x77").part(128, 0, 77, 77), render("--size 77x77"), 2, 10));
    EXPECT_EQ(render("--size 1x1 --view side-by-side").width, 1);
}

TEST(Render, AFailedWriteLosesNothing) {
    const Folder folder;
    const std::string old = folder.write("old.png", "precious");
    for (const std::string &target : {old, folder / "new.png"}) {
        // A limit on file size fails a write just as a full disk does.
        const Outcome outcome =
            run(words("prlimit --fsize=2000 env MESA_SHADER_CACHE_DISABLE=true") +
                lab("render " + target));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(has(outcome.err, target + ": cannot write"));
    }
    EXPECT_EQ(contentsOf(old), "precious");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    EXPECT_TRUE(
        has(run(lab("render " + folder / "absent/a.png")).err, "absent/a.png: cannot write"));
    EXPECT_TRUE(has(run(lab("render " + folder.write("a.frag", "x"))).err, "must end in .png"));
}

TEST(Render, NoOutputReplacesAnInput) {
    const Folder folder;
    ASSERT_EQ(run(lab("render t-001.png --size 8x8"), folder.path()).status, 0);
    const std::string texture = contentsOf(folder / "t-001.png"),
                      model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    fs::create_symlink(folder.write("a.obj", model), folder / "link.png");
    fs::copy_file(project("shader.frag"), folder / "frag.png");
    for (const std::string &arguments :
         Words{"./t-001.png --texture t-001.png", "t.png --frames 3 --texture t-001.png",
               "link.png --model a.obj",
               "frag.png --shader frag.png " + project("shader.vert").string()}) {
        const Outcome outcome = run(lab("render " + arguments), folder.path());
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_TRUE(has(outcome.err, "one of the inputs"));
    }
    EXPECT_EQ(contentsOf(folder / "t-001.png"), texture);
    EXPECT_EQ(contentsOf(folder / "a.obj"), model);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 4);
}

TEST(Render, AnInterruptLeavesTheOldFrames) {
    const Folder folder;
    const std::string old = folder.write("a-0000.png", "precious");
    const auto files = [&] { return std::distance(fs::directory_iterator(folder.path()), {}); };
    Process process(lab("render a.png --frames 3000"), folder.path());
    ASSERT_TRUE(eventually([&] { return files() > 3; }));
    kill(process.id(), SIGTERM);
    EXPECT_EQ(process.wait().status, 128 + SIGTERM);
    EXPECT_EQ(contentsOf(old), "precious");
    EXPECT_EQ(files(), 1);
}

TEST(Render, BadValuesGetTheValidChoices) {
    const std::pair<const char *, const char *> cases[] = {
        {"--lesson toon", "highlight, spotlight"},
        {"--shading smooth", "per-pixel, per-vertex, fixed"},
        {"--view split", "side-by-side"},
        {"--model tepot", "teapot, sphere"},
        {"--detail 0", "from 1 to 512"},
        {"--detail 2.5", "whole number"},
        {"--size 10", "WxH"},
        {"--size 30000x10", "pixels a side"},
        {"--angle nan", "--angle"},
        {"--color 255,0,0", "from 0 to 1"},
        {"--ambient 0,5", "--ambient"},
        {"--light 1,2,3", "X,Y,Z,W"},
        {"--light 0,0,0,0", "not all 0"},
        {"--scale 1,0,1", "not 0"},
        {"--spot 120", "at most 90"},
        {"--lights 9", "from 1 to 8"},
        {"--terms shiny", "ambient,diffuse"},
        {"--attenuation 0,0,0", "not all 0"},
        {"--uniform x", "--uniform"},
        {"--colour 1,1,1", "--colour"}};
    for (const auto &[options, message] : cases) EXPECT_TRUE(has(refusal(options), message));
}

TEST(Render, HelpAndTheManualListEveryFlag) {
    const Outcome help = run(lab("--help"));
    EXPECT_EQ(help.status, 0);
    EXPECT_TRUE(has(help.out, "Examples:"));
    for (const Parameter &parameter : parameters()) {
        EXPECT_TRUE(has(help.out, "--" + parameter.flag + " "));
        EXPECT_NE(contentsOf(project("docs/lab.md")).find("`--" + parameter.flag),
                  std::string::npos)
            << parameter.flag;
    }
    EXPECT_TRUE(has(run(lab("--version")).out, "teapot-lab 1."));
}

TEST(Render, ThePrintedCommandReadsBackThroughAShell) {
    std::mt19937 random(3);
    for (int round = 0; round < 20; ++round) {
        Choices choices = {{"texture", "it's $HOME `id` \"a\"\\.png"},
                           {"uniform", "k[2]=0.1,-3e-9"},
                           {"angle", exactly(float(random()) / 1e7F)}};
        for (const Parameter &p : parameters())
            if (!p.offered.empty() && random() % 2 == 0)
                choices.emplace_back(p.flag, p.offered[random() % p.offered.size()]);
        const Settings settings = settingsFrom(choices);

        const Words typed =
            split(run({"sh", "-c", "printf '%s\\n' " + commandFor(settings)}).out, '\n');
        Choices read;
        for (size_t i = 1; i + 1 < typed.size(); ++i) {
            const Parameter &p = parameter(std::string_view(typed[i]).substr(2));
            read.emplace_back(p.flag, p.valueName.empty() ? "on" : typed[++i]);
        }
        const Settings again = settingsFrom(read);
        EXPECT_EQ(again.angle, settings.angle);
        for (const Parameter &p : parameters())
            EXPECT_EQ(p.values(again), p.values(settings)) << p.flag;
    }
}

} // namespace
