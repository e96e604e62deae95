// The lab's window, driven by real keys and a real pointer.
#include "lab.h"
#include "styled_pair.h"

#include <algorithm>

namespace {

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
        {"b", "--lesson highlight --highlight phong"},
        {"d", "--lesson highlight --highlight phong --shading flat"},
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
        const App app(lab("--paused --size 160x160 --samples 1"));
        for (const auto &[keys, options] : steps) pressed.push_back(app.press(keys));
        EXPECT_TRUE(has(app.title(), "PER-PIXEL - gooch"));
        EXPECT_EQ(app.err(), "");
    }
    for (size_t i = 0; i < pressed.size(); ++i)
        EXPECT_TRUE(match(pressed[i], inWindow(steps[i].second))) << steps[i].first;
}

TEST(Window, TheMouseMovesThingsAndThePrintedCommandReproducesThem) {
    const App app(lab("--lesson highlight --size 200x200 --samples 1"));
    app.send("key h");
    Picture early;
    ASSERT_TRUE(eventually([&] {
        early = app.picture();
        return early.lit() > 5000 && early.part(0, 0, 200, 20).lit() == 0; // and has no label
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

// In a window of 800x500, where the panel is 308 wide and the picture 438 high.
const std::string roomy = "--paused --size 800x500 --samples 1 ";

Picture pictureIn(const Picture &window) {
    return window.part(308, 0, 492, 438);
}

TEST(Window, DraggingAPanelNumberChangesIt) {
    const Folder folder;
    const App app(
        lab(roomy + "--model plane" +
            ownPair(folder,
                    "uniform float glow = 0.2;\nvoid main() { gl_FragColor = gl_Color + glow; }")));
    app.settled();
    app.act(drag(125, 74, 155, 74));
    app.act(drag(125, 44, 75, 44));
    const std::string options = optionsNow(app);
    EXPECT_TRUE(has(options, "--uniform glow=0.5 "));
    EXPECT_TRUE(has(options, "--color 0.5,0,0 "));
    EXPECT_TRUE(near(app.picture().at(550, 250), {1, 0.5, 0.5}));
}

TEST(Window, ThePanelAddsALightWithRowsOfItsOwn) {
    const App app(lab(roomy + "--lesson highlight"));
    app.act("mousemove 90 13 click 1");
    app.act(drag(160, 299, 210, 299));
    EXPECT_TRUE(has(optionsNow(app), "--add-light -3,1,3,1:0.9,0.3,0.1 "));
}

TEST(Window, ThePanelStandsBesideThePictureAndGrowsWithTheWindow) {
    const std::string scene = "--lesson highlight --view side-by-side --light 0,-9,1,1 ";
    const App app(lab(roomy + scene));
    const Picture shown = pictureIn(app.settled()), file = render(scene + "--size 492x438");
    EXPECT_TRUE(match(shown.part(0, 0, 492, 330), file.part(0, 0, 492, 330), 1, 20));
    EXPECT_GT(app.picture().part(0, 440, 800, 18).lit(), 800) << "the equation";

    const auto panelWidth = [](const Picture &window) {
        int x = 0;
        while (window.at(x, window.height * 3 / 4) != Rgb{}) ++x;
        return x;
    };
    EXPECT_EQ(panelWidth(app.picture()), 308);
    EXPECT_EQ(panelWidth(app.press("z")), 396);
    EXPECT_EQ(panelWidth(app.press("z z Tab")), 0);
    app.press("Tab");
    EXPECT_GT(panelWidth(app.resize(3840, 2160)), 1000);
}

TEST(Window, EscapeClosesWhatIsOpenBeforeItQuits) {
    App app(lab(roomy + "--model plane"));
    const Picture plain = app.settled(), traced = app.act("mousemove 560 300 click 1");
    EXPECT_GT(countDiffering(traced, plain), 5000);
    EXPECT_EQ(app.out(), run(lab("probe 252,300 --model plane --size 492x438")).out);
    EXPECT_GT(countDiffering(app.press("question"), traced), 50000);
    EXPECT_TRUE(match(app.press("Escape"), traced));
    EXPECT_TRUE(match(app.press("Escape"), plain));
    EXPECT_GT(countDiffering(app.press("i"), plain), 500);
    EXPECT_TRUE(match(app.press("Escape"), plain));
    EXPECT_GT(countDiffering(app.act("mousemove 420 20 click 3"), plain), 3000);
    EXPECT_TRUE(match(app.press("Escape"), plain));
    app.send("key Escape");
    EXPECT_EQ(app.wait().status, 0);
}

TEST(Window, TheMarkerFollowsTheLightAndTheMenuListsTheLessons) {
    const App app(lab(roomy + "--model plane"));
    // The marker is the only yellow in the picture.
    const auto markerX = [](const Picture &window) {
        const Picture picture = pictureIn(window);
        for (int i = 0; i < int(picture.pixels.size()); ++i)
            if (const Rgb &c = picture.pixels[i]; c[0] > 240 && c[1] > 200 && c[2] < 100)
                return i % picture.width;
        return -1;
    };
    EXPECT_NEAR(markerX(app.settled()), 246, 20);
    EXPECT_GT(markerX(app.act("keydown ctrl " + drag(550, 250, 630, 250) + " keyup ctrl")), 320);

    // The menu opens below the label. Its first entry is the lessons, and their tenth is shading.
    const Picture label = app.picture().part(308, 0, 492, 34);
    EXPECT_TRUE(match(app.act("mousemove 500 5 click 3").part(308, 0, 492, 34), label));
    app.act("mousemove 530 48 click 1");
    app.act("mousemove 630 48 mousemove 630 183 click 1");
    EXPECT_TRUE(has(app.title(), "shading"));
}

TEST(Window, ANarrowListOfInputsLosesNoText) {
    const Folder folder;
    const App app(lab(roomy + "--lesson highlight" + StyledPair().writeIn(folder)));
    const auto greyLettersIn = [](const Picture &window, int width) {
        const Picture list = window.part(0, 0, width, 438);
        return std::count_if(list.pixels.begin(), list.pixels.end(), [](const Rgb &c) {
            return c[0] > 100 && c[2] > c[0] && c[2] < c[0] + 20;
        });
    };
    const long narrow = greyLettersIn(app.press("i"), 378);
    EXPECT_GT(narrow, 0);
    EXPECT_EQ(narrow, greyLettersIn(app.resize(1400, 500), 640));
}

TEST(Window, SavingNeverOverwrites) {
    const Folder folder;
    folder.write("teapot-lab-001.png", "precious");
    const App app(lab("--paused --size 160x160 --samples 1 --view wipe"), folder.path());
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
