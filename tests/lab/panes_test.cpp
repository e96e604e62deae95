// Any settings side by side, from the command line and from the window.
#include "lab.h"
#include "styled_pair.h"

#include "lab/options/flag_table.h"
#include "lab/options/pane_text.h"
#include "lab/options/panes.h"

#include <algorithm>

namespace {

Words panes(const Words &each) {
    Words options;
    for (const std::string &pane : each) options = options + Words{"--pane", pane};
    return options;
}

constexpr int labelHeight = 20;

Picture paneAt(const Picture &picture, int column, int row = 0) {
    return picture.part(160 * column, 160 * row + labelHeight, 160, 160 - labelHeight);
}

TEST(Panes, EachIsThePictureOfItsOwnOptions) {
    const Folder modern, ramp;
    const std::string shared = "--angle 20 --color 1,0,0 ";
    const Words own = {"--shading flat --model torus",
                       "--lesson gooch",
                       "--lesson highlight --material jade --detail 24",
                       "--lesson highlight --highlight phong",
                       StyledPair().writeIn(modern),
                       ownPair(ramp, "uniform vec2 u_resolution; void main() { gl_FragColor = "
                                     "vec4(gl_FragCoord.xy / u_resolution, 0, 1); }")};
    for (const std::string samples : {"1", "4"}) {
        const Picture grid =
            render(words(shared + "--size 480x320 --samples " + samples) + panes(own));
        for (int i = 0; i < 6; ++i) {
            // On a command line a material goes first, wherever it stands. In a pane it comes
            // after.
            const std::string alone =
                (i == 2 ? "--angle 20 " : shared) + own[i] + " --samples " + samples;
            EXPECT_TRUE(match(paneAt(grid, i % 3, i / 3), paneAt(render(alone), 0))) << own[i];
        }
    }
}

TEST(Panes, EachMayHaveItsOwnModelAndTexture) {
    const Folder folder;
    const std::string a = "--model " +
                          folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
                      b = "--texture " + project("docs/figures/cel.png").string();
    const Picture both = render(words("--lesson textured --size 320x160") + panes({a, b}));
    EXPECT_TRUE(match(paneAt(both, 0), paneAt(render("--lesson textured " + a), 0)));
    EXPECT_TRUE(match(paneAt(both, 1), paneAt(render("--lesson textured " + b), 0)));
}

TEST(Panes, AViewWithNoPanesHasTheUsualTwo) {
    for (const std::string view : {"side-by-side", "wipe", "difference"}) {
        const std::string options = "--lesson highlight --size 320x160 --view " + view;
        EXPECT_TRUE(
            match(render(options),
                  render(words(options) + panes({"--shading per-vertex", "--shading per-pixel"}))));
    }
    const Picture wipe = render(words("--lesson highlight --view wipe") +
                                panes({"--material gold", "--material jade"}));
    EXPECT_TRUE(match(wipe.part(82, 20, 78, 140),
                      render("--lesson highlight --material jade").part(82, 20, 78, 140)));
}

TEST(Panes, ALabelSaysWhatSetsItsPaneApart) {
    const Words shared = words("--lesson highlight --size 400x200");
    const Picture plain = render(shared + panes({"--shininess 4 --detail 12", "--detail 12"}));
    EXPECT_TRUE(match(plain, render(shared + panes({"--shininess 4 --detail 12 --label shininess 4",
                                                    "--detail=12 --label 'shininess 24'"}))));
    EXPECT_GT(countDiffering(plain, render(shared + panes({"--shininess 4 --detail 12 --label dull",
                                                           "--detail 12"}))),
              100);
    EXPECT_GT(countDiffering(render("--label one"), render("")), 100);
}

TEST(Panes, ALabelNamesALessonOnceAndTellsNamesakesApart) {
    const Folder folder;
    for (const char *name : {"amy/a.vert", "amy/a.frag", "bob/a.vert", "bob/a.frag"})
        folder.write(name, "x");
    const std::vector<Pane> all = panesOf(settingsFrom({{"pane", "--lesson phong"},
                                                        {"pane", "--shader " + folder / "amy"},
                                                        {"pane", "--shader " + folder / "bob"}}));
    EXPECT_EQ(all.at(0).label, "phong");
    EXPECT_EQ(all.at(1).label, "tutorial, amy/a.frag");
    EXPECT_EQ(all.at(2).label, "tutorial, bob/a.frag");
}

TEST(Panes, ALabelIsDarkOnALightBackground) {
    const Picture picture =
        render("--lesson highlight --size 400x400 --label Slide --background 1,1,1");
    const Picture top = picture.part(0, 0, 400, 36);
    EXPECT_EQ(picture.at(2, 398), (Rgb{255, 255, 255}));
    const auto dark =
        std::count_if(top.pixels.begin(), top.pixels.end(), [](const Rgb &c) { return c[0] < 80; });
    EXPECT_GT(dark, 60);
    EXPECT_LT(dark, 600);
}

TEST(Panes, AQuotedValueKeepsItsBackslashes) {
    const Choices pane = paneChoicesIn(R"(--label "C:\my work\a \"b\"")");
    EXPECT_EQ(pane.at(0).second, R"(C:\my work\a "b")");
    EXPECT_EQ(paneChoicesIn(textOf(pane)), pane);
}

TEST(Panes, BadOnesAreNamed) {
    EXPECT_TRUE(
        has(refusal(panes({"--shiny 3"})), "--pane '--shiny 3': there is no option --shiny"));
    EXPECT_TRUE(has(refusal(panes({"--shininess many"})), "--shininess cannot be 'many'"));
    EXPECT_TRUE(has(refusal(panes({"--size 9x9"})), "--size is for the whole picture"));
    EXPECT_TRUE(has(refusal(panes({"gold"})), "'gold' is no option"));
    EXPECT_TRUE(has(refusal(panes({"--shader absent"})), "absent"));
    EXPECT_TRUE(has(refusal(words("--view wipe") + panes({"", "", ""})),
                    "takes two panes, and there are 3"));
    EXPECT_TRUE(has(refusal(panes(Words(25, ""))), "24 panes"));
}

TEST(Panes, TheProbeAnswersForThePaneUnderIt) {
    const Outcome inPane =
        run(lab("probe 250,70 --lesson highlight --size 320x160") + panes({"", "--material gold"}));
    const Outcome alone = run(lab("probe 90,70 --lesson highlight --size 160x160 --material gold"));
    EXPECT_TRUE(has(alone.out, "gl_FragColor"));
    EXPECT_EQ(replaced(inPane.out, "250,70", "90,70"), alone.out);
}

TEST(Window, PanesAreAddedAndChangedByKeysAndThePrintedCommandHasThem) {
    const App app(lab("--paused --lesson highlight --size 480x160 --samples 1"));
    const Picture picture = app.press("h a d a d b plus e Right");
    EXPECT_TRUE(has(app.out(), "detail: 12, which makes 144 triangles"));
    const Words own = {"", "--shading flat", "--highlight phong --detail 12"};
    for (int i = 0; i < 3; ++i)
        EXPECT_TRUE(match(paneAt(picture, i),
                          paneAt(render("--lesson highlight --angle 5 " + own[i]), 0), 1, 10))
            << i;
    const Picture printed = render(wordsOfCommand(optionsNow(app)));
    EXPECT_TRUE(match(printed.part(0, 20, 480, 140), picture.part(0, 20, 480, 140), 1, 30));
    app.press("e e x");
    EXPECT_FALSE(has(optionsNow(app), "flat"));
}

TEST(Window, ThePageKeysReachEveryLesson) {
    const App app(lab("--paused --size 160x160"));
    app.press("9");
    for (const std::string &lesson : lessonsInPanes) {
        app.press("Next");
        EXPECT_TRUE(has(app.title(), " - " + lesson + " - "));
    }
    app.press("Next Prior");
    EXPECT_TRUE(has(app.title(), "normal-matrix"));
    EXPECT_EQ(app.err(), "");
}

} // namespace
