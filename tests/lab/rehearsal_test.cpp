// Shaders that would hang or crash the program.
#include "lab.h"

#include "lab/render/live_pair.h"
#include "tests/support/gl.h"

namespace {

const std::string green = "void main() { gl_FragColor = vec4(0, 1, 0, 1); }",
                  endless = "void main() { float x = 0.0; for (int i = 0; i < 3; i--) x += "
                            "gl_Color.r; gl_FragColor = vec4(x); }";

std::string hugeSum() {
    std::string sum;
    for (int i = 0; i < 200'000; ++i) sum += "+x";
    return "void main() { float x = gl_Color.r; gl_FragColor = vec4(x" + sum + "); }";
}

TEST(Rehearsal, RenderAndProbeEndWithAMessage) {
    const Folder folder;
    EXPECT_TRUE(has(refusal(ownPair(folder, endless)), "Does every loop end?"));
    EXPECT_TRUE(has(run(lab("probe 1,1" + ownPair(folder, endless))).err, "Does every loop end?"));
    EXPECT_TRUE(has(refusal(ownPair(folder, hugeSum())), "own.vert and own.frag "));
    const std::string counted =
        ownPair(folder, "uniform int last;\n" +
                            replaced(replaced(endless, "< 3", "< last"), "(x)", "(x + 0.5)"));
    EXPECT_GT(render(counted).lit(), 1000);
    EXPECT_TRUE(has(refusal(counted + "--uniform last=3"), "Does every loop end?"));
    const std::string inVertices =
        "void main() { gl_Position = ftransform(); while (gl_Position.w > 0.0) "
        "gl_Position.w += sin(gl_Position.w) + 1.0; }";
    EXPECT_TRUE(has(refusal(ownPair(folder, green, inVertices)), "Does every loop end?"));
}

TEST(Rehearsal, TheWindowKeepsTheLastGoodPicture) {
    const Folder folder;
    const App app(lab("--paused --size 300x300 --model plane" + ownPair(folder, green)));
    const Picture good = app.press("h");
    for (const std::string &frag : {endless, hugeSum()}) {
        const size_t said = app.err().size();
        folder.write("own.frag", frag);
        ASSERT_TRUE(eventually([&] { return has(app.err().substr(said), "own.frag "); }));
        const Picture stale = app.settled();
        EXPECT_EQ(stale.at(150, 200), (Rgb{0, 255, 0}));
        EXPECT_GT(countDiffering(stale, good), 1000) << "the reason";
        folder.write("own.frag", green);
        EXPECT_TRUE(eventually([&] { return match(app.picture(), good); }));
    }
}

TEST(Rehearsal, AProbeThatCannotRunDoesNotEndTheWindow) {
    const Folder folder;
    // The probe's own shader has a function of this name.
    App app(lab("--paused --size 160x160" +
                ownPair(folder, green,
                        "void labVertexMain() {}\nvoid main() { gl_Position = ftransform(); }")));
    app.settled();
    app.act("mousemove 80 80 click 1");
    EXPECT_GT(app.press("h w").lit(), 1000);
    EXPECT_TRUE(has(app.err(), "labVertexMain"));
    app.send("key q");
    EXPECT_EQ(app.wait().status, 0);
}

TEST(Rehearsal, APairIsBuiltAgainOnlyForASwitchThatItHas) {
    drawnWithGl(1, 1, [] {
        PairChoice choice{{project("lab/lessons/fixed-function.vert"),
                           project("lab/lessons/fixed-function.frag")},
                          {},
                          true};
        LivePair pair(choice);
        const auto first = pair.version();
        choice.defines["UNHEARD_OF"] = 1;
        pair.update(choice);
        EXPECT_EQ(pair.version(), first);
        choice.defines["TWO_SIDED"] = 1;
        pair.update(choice);
        EXPECT_NE(pair.version(), first);
    });
}

} // namespace
