// The lab's window, driven by real keys and a real pointer.
#include "lab.h"

#include "lab/base/text.h"

namespace {

// The options that the C key prints.
std::string optionsNow(const App &app) {
    const size_t printed = app.out().size();
    app.press("c");
    EXPECT_TRUE(eventually([&] { return app.out().size() > printed; }));
    const Words lines = split(app.out(), '\n');
    return lines.at(lines.size() - 2).substr(std::string("teapot-lab").size()) + " ";
}

std::string drag(int x, int y, int toX, int toY) {
    return "mousemove " + std::to_string(x) + " " + std::to_string(y) + " mousedown 1 mousemove " +
           std::to_string(toX) + " " + std::to_string(toY) + " mouseup 1";
}

TEST(Window, EachKeyEqualsItsFlag) {
    const std::pair<const char *, const char *> steps[] = {
        {"h Right Right Left", "--angle 5"},
        {"minus minus", "--angle 5 --teapot-detail 2"},
        {"plus plus M P", "--angle 5 --model torus --shading per-vertex"},
        {"f w Home", "--model torus --shading fixed --wireframe"},
        {"p m n w", "--shading per-vertex --show-normals"},
        {"2 plus plus minus l", "--lesson highlight --detail 12 --lights 2"},
        {"0", "--lesson highlight"},
        {"3 o o", "--lesson spotlight --model sphere"},
        {"4", "--lesson normals"},
        {"5 t", "--lesson ambient --light-color 0,1,0"},
        {"t", "--lesson ambient --ambient 0.1"},
        {"t", "--lesson ambient --ambient 0.05"},
        {"6 t", "--lesson textured --terms none"},
        {"t t", "--lesson textured --terms ambient,diffuse"},
        {"7", "--lesson phong"},
        {"8", "--lesson cel"},
        {"9", "--lesson gooch"},
        {"v", "--lesson gooch --view side-by-side"},
        {"v", "--lesson gooch --view wipe"},
        {"v", "--lesson gooch --view difference"}};
    std::vector<Picture> pressed;
    {
        const App app(lab("--paused --size 160x160"));
        for (const auto &[keys, options] : steps) pressed.push_back(app.press(keys));
        EXPECT_TRUE(has(app.title(), "PER-PIXEL - gooch"));
        EXPECT_EQ(app.err(), "");
    }
    for (size_t i = 0; i < pressed.size(); ++i)
        EXPECT_TRUE(match(pressed[i], inWindow(steps[i].second))) << steps[i].first;
}

TEST(Window, TheMouseMovesThingsAndThePrintedCommandReproducesThem) {
    const App app(lab("--lesson highlight --size 200x200"));
    app.send("key h");
    Picture early;
    ASSERT_TRUE(eventually([&] {
        early = app.picture();
        return early.lit() > 5000 && early.at(1, 1) == Rgb{}; // drawn, and without its label
    }));
    ASSERT_TRUE(eventually([&] { return countDiffering(early, app.picture()) > 100; }))
        << "it turns";
    app.send("key space");
    app.act(drag(100, 100, 140, 120) + " click 4 click 4 click 5");
    const Picture picture = app.act("keydown ctrl " + drag(100, 100, 60, 100) + " keyup ctrl");
    const std::string options = optionsNow(app);
    for (const char *flag : {"--angle ", "--orbit -36,18", "--zoom 1.1", "--light "})
        EXPECT_TRUE(has(options, flag));
    EXPECT_TRUE(fileMatchesWindow(render(options), picture));

    app.press("v v");
    app.act(drag(101, 150, 151, 150));
    EXPECT_TRUE(has(optionsNow(app), "--wipe 0.75"));
}

TEST(Window, DraggingAPanelNumberChangesIt) {
    const Folder folder;
    const App app(
        lab("--paused --size 500x500 --model plane" +
            ownPair(folder,
                    "uniform float glow = 0.2;\nvoid main() { gl_FragColor = gl_Color + glow; }")));
    app.settled();
    app.act(drag(120, 438, 150, 438));
    app.act(drag(120, 410, 70, 410));
    const std::string options = optionsNow(app);
    EXPECT_TRUE(has(options, "--uniform glow=0.5 "));
    EXPECT_TRUE(has(options, "--color 0.5,0,0 "));
    EXPECT_TRUE(near(app.picture().at(250, 250), {1, 0.5, 0.5}));
}

TEST(Window, ThePanelFitsAndGrowsWithTheWindow) {
    const App app(lab("--paused --lesson highlight --size 500x500 --terms specular --specular 0"));
    for (const auto &[width, height, leastPanelHeight] :
         {std::tuple{500, 500, 240}, {3840, 2160, 700}}) {
        const Picture shown = app.resize(width, height), hidden = app.press("Tab");
        int rows = 0;
        for (int y = 0; y < height; ++y) rows += shown.at(1, y) != hidden.at(1, y) ? 1 : 0;
        EXPECT_GE(rows, leastPanelHeight);
        EXPECT_EQ(shown.part(width - 2, height / 2, 2, height / 2).lit(), 0)
            << "text runs off the right edge";
        app.press("Tab");
    }
}

TEST(Window, HelpMenuMarkerAndProbeShow) {
    const App app(lab("--paused --size 500x500 --model plane"));
    const Picture plain = app.settled();
    EXPECT_GT(countDiffering(app.press("question"), plain), 50000);
    EXPECT_TRUE(match(app.press("question"), plain));
    EXPECT_GT(countDiffering(app.act("mousemove 250 300 click 1"), plain), 10000);
    EXPECT_EQ(app.out(), run(lab("probe 250,300 --model plane")).out);
    EXPECT_TRUE(match(app.act("click 1"), plain));

    // The marker is the only yellow in the top half.
    const auto markerX = [](const Picture &picture) {
        for (int i = 0; i < 500 * 250; ++i)
            if (const Rgb &c = picture.pixels[i]; c[0] > 240 && c[1] > 200 && c[2] < 100)
                return i % 500;
        return -1;
    };
    EXPECT_NEAR(markerX(plain), 250, 15);
    EXPECT_GT(markerX(app.act("keydown ctrl " + drag(250, 250, 330, 250) + " keyup ctrl")), 330);

    // The menu's first entry is the lessons, and their second is highlight.
    const Picture closed = app.settled();
    EXPECT_GT(countDiffering(app.act("mousemove 20 20 click 3"), closed), 50000);
    EXPECT_TRUE(match(app.press("Escape"), closed));
    app.act("click 3 mousemove 60 33 sleep 0.3");
    app.act("mousemove 330 33 mousemove 330 48 click 1");
    EXPECT_TRUE(has(app.title(), "highlight"));
}

TEST(Window, SavingNeverOverwrites) {
    const Folder folder;
    folder.write("teapot-lab-001.png", "precious");
    const App app(lab("--paused --size 160x160 --view wipe"), folder.path());
    app.press("s 2 s");
    EXPECT_EQ(contentsOf(folder / "teapot-lab-001.png"), "precious");
    EXPECT_TRUE(match(readPng(folder / "teapot-lab-002.png"), render("--view wipe")));
    EXPECT_TRUE(
        match(readPng(folder / "teapot-lab-003.png"), render("--view wipe --lesson highlight")));
    fs::remove_all(folder.path());
    app.press("s");
    EXPECT_TRUE(has(app.err(), "cannot write"));
}

TEST(Window, AModeThatCannotRunShowsAReasonAndNoPicture) {
    const App app(lab("--paused --size 300x300 --lesson phong"));
    const Picture refused = app.press("h f");
    EXPECT_GT(refused.part(0, 0, 300, 120).lit(), 1000);
    EXPECT_EQ(refused.part(0, 150, 300, 150).lit(), 0);
}

TEST(Window, FollowsSavedShadersAndSurvivesBrokenOnes) {
    const Folder folder;
    const auto painted = [](const std::string &color) {
        return "void main() {\n gl_FragColor = vec4(" + color + ", 1);\n}";
    };
    const App app(
        lab("--paused --size 300x300 --model plane --zoom 2" + ownPair(folder, painted("oops"))));
    const auto shows = [&](const Rgb &color) {
        return eventually([&] { return app.picture().at(290, 200) == color; }, 20);
    };
    EXPECT_GT(app.press("h").lit(), 1000) << "the error";
    EXPECT_TRUE(has(app.err(), "own.frag:3: "));

    folder.write("own.frag", painted("0, 1, 0"));
    EXPECT_TRUE(shows({0, 255, 0}));
    fs::rename(folder.write("draft", painted("0, 0, 1")), folder / "own.frag");
    EXPECT_TRUE(shows({0, 0, 255}));
    const Picture good = app.settled();

    fs::remove(folder / "own.frag");
    EXPECT_TRUE(eventually([&] { return has(app.err(), "No such file"); }));
    EXPECT_GT(countDiffering(app.press("p l").part(0, 0, 300, 100), good.part(0, 0, 300, 100)),
              1000)
        << "the stale label";
    EXPECT_TRUE(shows({0, 0, 255}));
    folder.write("own.frag", "void main() {");
    sleepFor(0.1);
    folder.write("own.frag", painted("0, 0, 1"));
    EXPECT_TRUE(eventually([&] { return match(app.picture(), good); }));
}

TEST(Window, OwnUniformsDoNotReachTheUnlitCube) {
    const Folder folder;
    // The cube's own shader has a sampler of this name.
    const App app(lab(
        "--paused --size 160x160 --lesson ambient" +
        ownPair(folder,
                "uniform float surface = 0.4;\nvoid main() { gl_FragColor = vec4(surface); }")));
    EXPECT_TRUE(near(app.press("h").at(10, 80), {0.4, 0.4, 0.4}));
    EXPECT_EQ(app.err(), "");
}

TEST(Window, FollowsALessonsOwnFiles) {
    const Folder folder;
    fs::create_directory(folder / "lab");
    for (const char *name : {"teapot-lab", "lab/lessons"}) fs::copy(project(name), folder / name);
    const App app(Words{folder / "teapot-lab"} +
                  words("--paused --size 160x160 --lesson normals --model plane"));
    EXPECT_EQ(app.press("h").at(80, 80), (Rgb{0, 0, 255}));
    folder.write("lab/lessons/normals.frag",
                 replaced(contentsOf(folder / "lab/lessons/normals.frag"), "(normalObject,",
                          "(normalObject.zyx,"));
    EXPECT_TRUE(eventually([&] { return app.picture().at(80, 80) == Rgb{255, 0, 0}; }));
}

} // namespace
