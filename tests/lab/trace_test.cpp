// The trace against closed forms, and what it says about typical bugs.
#include "lab.h"
#include "styled_pair.h"

#include "lab/base/text.h"
#include "lab/window/arrow_labels.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace {

const std::string onPlane = " --model plane --detail 1 --light 1,2,3,1 --size 160x160 ";
const glm::dvec3 point(onPlaneX(110), onPlaneY(40), 0);
const glm::dvec3 toLight = glm::normalize(glm::dvec3(1, 2, 3) - point);

std::string traceOf(const std::string &options, const std::string &pixel = "110,40") {
    const Outcome outcome = run(lab("probe " + pixel + onPlane + options));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
}

// The text after the name, on each line that has it.
Words valuesOf(const std::string &name, const std::string &trace) {
    Words found;
    for (const std::string &line : split(trace, '\n'))
        if (const size_t at = line.find("  " + name + "  ");
            at != std::string::npos && line.find(':') < at)
            found.push_back(line.substr(at + name.size() + 4));
    return found;
}

void expectNear(const std::string &text, const std::vector<double> &expected) {
    const std::vector<float> numbers = numbersIn(text, ' ');
    ASSERT_EQ(numbers.size(), expected.size()) << text;
    for (size_t i = 0; i < numbers.size(); ++i) EXPECT_NEAR(numbers[i], expected[i], 0.001) << text;
}

TEST(Trace, MatchesTheClosedFormInEveryDialect) {
    const glm::dvec3 halfway =
        glm::normalize(toLight + glm::normalize(glm::dvec3(0, 0, 5) - point));
    for (int dialect = 0; dialect < StyledPair::DialectCount; ++dialect) {
        const Folder folder;
        const std::string pair =
            StyledPair{StyledPair::Dialect(dialect)}.writeIn(folder) + "--shininess 10";
        const std::string trace = traceOf(pair);
        expectNear(valuesOf("L", trace).at(0), {toLight.x, toLight.y, toLight.z});
        expectNear(valuesOf("gleam", trace).at(0), {std::pow(halfway.z, 10)});
        EXPECT_EQ(valuesOf("aPos", trace).size(), 3U);
        for (const char *letter : {"N", "L", "H"})
            EXPECT_TRUE(
                has(trace, std::string("your ") + letter + "          " + letter + " (own.frag:"));
        EXPECT_FALSE(has(trace, "degrees"));

        // Per vertex, the same lines run at each corner.
        const std::string corners = traceOf(pair + " --shading per-vertex");
        ASSERT_EQ(valuesOf("lambert", corners).size(), 3U);
        for (size_t i = 0; i < 3; ++i) {
            const std::vector<float> at = numbersIn(valuesOf("aPos", corners).at(i), ' ');
            expectNear(valuesOf("lambert", corners)[i],
                       {glm::normalize(glm::dvec3(1 - at[0], 2 - at[1], 3)).z});
        }
    }
}

TEST(Trace, FollowsCallsLoopsAndBranches) {
    const Folder folder;
    const std::string trace = traceOf(ownPair(folder, R"(struct Lamp { float power; vec2 at; };
uniform float zero = 0.0, steps[3] = float[3](4.0, 5.0, 6.0);
float twice(float x, out float half_) { half_ = x / 2.0; return 2.0 * x; }
void main() {
    float unused = 300.5, sum = 0.0, part;
    for (int i = 0; i < 20; ++i)
        if (i < 2) sum += twice(float(i + 3), part); else continue;
#if 0
    float never = 1.0; {
#endif
    Lamp lamp = Lamp(-1.0 / zero, gl_FragCoord.xy);
    lamp.power = zero / zero;
    mat2 turn = mat2(1, 2, 3, 4);
    if (sum < 0.0)
        sum = 7.0;
    gl_FragColor = vec4(sum, -2.0, 0.5, 1.0);
})"));
    EXPECT_TRUE(has(trace, "own.frag:6  unused  300.5000\n"));
    EXPECT_EQ(valuesOf("sum", trace), words("0.0000 6.0000 14.0000"));
    EXPECT_EQ(valuesOf("x", trace), words("3.0000 4.0000"));
    EXPECT_EQ(valuesOf("twice()", trace), words("6.0000 8.0000"));
    EXPECT_EQ(valuesOf("part", trace), words("1.5000 2.0000"));
    EXPECT_EQ(valuesOf("i", trace), words("0 1 2 3 4 5 6 7 19"));
    EXPECT_TRUE(has(trace, "ran 20 times"));
    EXPECT_EQ(valuesOf("steps[2]", trace), Words{"6.0000"});
    EXPECT_EQ(valuesOf("lamp.power", trace), words("-inf NaN"));
    EXPECT_EQ(valuesOf("lamp.at", trace), Words{"110.5000 119.5000"});
    EXPECT_EQ(valuesOf("turn", trace), Words{"1.0000 2.0000  3.0000 4.0000"});
    EXPECT_EQ(valuesOf("gl_FragColor", trace), Words{"14.0000 -2.0000 0.5000 1.0000"});
    EXPECT_FALSE(has(trace, "never"));
    EXPECT_TRUE(has(trace, "first NaN       lamp.power (own.frag:13)"));
}

TEST(Trace, FeedsInputsThatOnlyUnusedVariablesRead) {
    const Folder folder;
    StyledPair pair;
    pair.edits = {{"result = vec4(", "result = vec4(1.0); vec4 lit = vec4("}};
    expectNear(valuesOf("lambert", traceOf(pair.writeIn(folder))).at(0), {toLight.z});
}

TEST(Trace, EndsInThePixelsOwnColourInEveryLesson) {
    for (const std::string &lesson : allLessons) {
        const std::string options = " --size 160x160 --angle 40 --lesson " + lesson;
        const Picture picture = render(options);
        for (const glm::ivec2 pixel : {glm::ivec2(84, 77), {71, 92}}) {
            const std::string trace = run(lab("probe " + std::to_string(pixel.x) + "," +
                                              std::to_string(pixel.y) + options))
                                          .out;
            const Words colors = valuesOf("gl_FragColor", trace);
            ASSERT_FALSE(colors.empty()) << lesson << trace;
            const std::vector<float> last = numbersIn(colors.back(), ' ');
            const glm::vec3 color = glm::clamp(glm::vec3(last[0], last[1], last[2]), 0.0F, 1.0F);
            EXPECT_TRUE(near(picture.at(pixel.x, pixel.y), {color.r, color.g, color.b}, 1))
                << lesson;
        }
    }
}

TEST(Trace, SkipsTheFragmentsThatTheShaderDiscards) {
    const Folder folder;
    const std::string pair = ownPair(
        folder,
        "varying vec3 n; void main() { if (n.z > 0.0) discard; gl_FragColor = vec4(1.0); }");
    EXPECT_LT(numbersIn(valuesOf("n", traceOf(pair + "--model sphere", "80,75")).at(0), ' ').at(2),
              -0.8);
}

TEST(Trace, CodeThatItCannotFollowGetsANoteAndNoValues) {
    const Folder folder;
    const std::string trace =
        traceOf(ownPair(folder, "#define TWICE for (int i = 0; i < 2; ++i)\nvoid main() {\nfloat x "
                                "= 0.0;\nTWICE { x += 0.2; }\ngl_FragColor = vec4(x); }"));
    EXPECT_TRUE(has(trace, "No trace: own.frag:5: the lab cannot follow"));
    EXPECT_TRUE(has(trace, "per-pixel       102 102 102"));
    EXPECT_EQ(valuesOf("x", trace), Words());
}

TEST(Trace, NamesTenTypicalBugs) {
    struct Bug {
        std::vector<std::pair<std::string, std::string>> edits;
        std::string said;
    };
    const std::string ray = "vec3 V = normalize($EYE - INPUT(place)), R = reflect(L, N); float aim "
                            "= dot(R, V); float lambert";
    const Bug bugs[] = {
        {{{"$LIGHT - INPUT(place)", "INPUT(place) - $LIGHT"}}, "L (own.frag:9) is opposite"},
        {{{"normalize($NORMALS * $NORMAL)", "$NORMAL"}},
         "N (own.frag:8) is in object space, but your L is in world space"},
        {{{"normalize($NORMALS * $NORMAL)", "mat3($VIEW * $MODEL) * $NORMAL"}},
         "is in eye space, but your L is in world space"},
        {{{"normalize(INPUT(facing))", "INPUT(facing)"}}, "N (own.frag:8) is not unit length: 0.9"},
        {{{"float lambert", ray}}, "R (own.frag:11) is opposite"},
        {{{"H = normalize(", "H = (1/2) * ("}},
         "own.frag:10: warning: 1/2 divides whole numbers, which gives 0"},
        {{{"pow(max(dot(N, H), 0.0)", "pow(dot(-N, H)"}},
         "own.frag:12: warning: the picture holds NaN (not a number), and gleam is the first"},
        {{{"OUTPUT(facing) = normalize(",
           "OUTPUT(facing) = normalize(mat3(float($POSITION.x > 9.0)) * "},
          {"max(dot(N, L), 0.0)", "dot(N, L)"}},
         "own.vert:8: warning: the picture holds NaN"},
        {{{"float lambert =", "float lambert; lambert +="}},
         "own.frag:11: warning: lambert is read before it is set"},
        {{{"    result =", "    vec4 result ="}},
         "own.frag:13: warning: this declares a new result, which hides the output"}};
    for (const Bug &bug : bugs) {
        const Folder folder;
        StyledPair pair;
        pair.edits = bug.edits;
        const Outcome outcome = run(lab("probe 90,70 --size 160x160 --lesson highlight --angle 50 "
                                        "--orbit 25,15 --shininess 2.5" +
                                        pair.writeIn(folder)));
        EXPECT_TRUE(has(outcome.out + outcome.err, bug.said));
    }
}

TEST(Trace, WarnsOfAnOutputThatIsOnlyAddedTo) {
    const Folder folder;
    StyledPair pair;
    pair.edits = {{"    result =", "    result +="}};
    EXPECT_TRUE(has(run(lab("render " + folder / "a.png" + pair.writeIn(folder))).err,
                    "result is read before it is set"));
}

TEST(Trace, ARightShaderGetsNoWarning) {
    const Folder folder;
    const std::string pair = ownPair(folder, R"(
void give(out float x) { x = 0.25; }
float helper() { vec3 n = vec3(0.5); return n.x; }
void main() {
    float a, b, c, last, d[2];
    give(a);
    if (a > 0.0) b = 1.0; else b = 2.0;
    c = 1.0, c += 1.0;
    d[0] = float(d.length());
    for (int i = 0; i < 2; ++i) {
        if (i > 0) a += last;
        last = 0.1;
    }
    gl_FragColor = vec4(a * 1 / 2, b * 1.1/2 * 1e-1/2, 1/2.0 + float(3/2), c * d[0] * helper());
})");
    EXPECT_EQ(run(lab("render " + folder / "out.png" + pair)).err, "");
}

TEST(Show, PaintsAVariableOnItsScale) {
    const Folder folder;
    const std::string pair = onPlane + ownPair(folder, R"(varying vec3 n;
uniform float zero;
void main() {
    float x = 0.25;
    x = 1.5;
    vec3 v = vec3(-0.5, 0.0, 1.0);
    if (gl_FragCoord.x > 80.0) { float bad = zero / zero; }
    gl_FragColor = vec4(1.0);
})") + "--show ";
    const auto colorOf = [&](const std::string &choice, int x = 90) {
        return render(pair + choice).at(x, 100);
    };
    EXPECT_TRUE(near(colorOf("x@5"), {0.25, 0.25, 0.25}, 1));
    EXPECT_TRUE(near(colorOf("x"), {0.75, 0.75, 0.75}, 1)) << "its last value, from 0 to 2";
    EXPECT_TRUE(near(colorOf("x --show-range 1,6"), {0.1, 0.1, 0.1}, 1));
    EXPECT_TRUE(near(colorOf("v"), {0.25, 0.5, 1}, 1));
    EXPECT_TRUE(near(colorOf("n@own.vert:3"), {0, 0, 1}, 1));
    EXPECT_TRUE(near(colorOf("bad"), {1, 0, 1}, 0));
    EXPECT_LT(colorOf("bad", 70)[0], 110) << "where the line does not run";
    EXPECT_GT(countDiffering(render(pair + "x").part(0, 0, 160, 20),
                             render(pair + "x --show-range 0,3").part(0, 0, 160, 20)),
              10)
        << "the scale";
    EXPECT_TRUE(
        has(refusal(pair + "y"), "--show y: no such scalar or vector is set. The pair has bad, "));
    EXPECT_TRUE(has(refusal(pair + "x@7"), "on that line"));
    EXPECT_TRUE(has(refusal(pair + "x --show-range 1,0"), "LO below HI"));
}

TEST(Show, TheOutputIsThePictureInBothModes) {
    for (const std::string mode : {"per-pixel", "per-vertex"}) {
        const std::string options = "--lesson highlight --specular 0 --shading " + mode;
        EXPECT_TRUE(
            match(render(options + " --show gl_FragColor --show-range 0,1").part(0, 30, 160, 130),
                  render(options).part(0, 30, 160, 130), 1));
    }
}

TEST(Window, TheTraceDimsIdleLinesAndPaintsAValueThatIsClicked) {
    const Folder folder;
    const std::string source =
        "void main() {\nfloat x = 0.25;\nif (x < 0.0)\nreturn;\ngl_FragColor = vec4(0.5); }";
    const App app(lab("--paused --size 900x500 --model plane" + ownPair(folder, source)));
    const auto whiteIn = [](const Picture &picture) {
        return std::count_if(picture.pixels.begin(), picture.pixels.end(), [](const Rgb &c) {
            return std::min({c[0], c[1], c[2]}) > 160;
        });
    };
    const Picture traced = app.act("mousemove 680 250 click 1");
    constexpr int top = 157, line = 15;
    EXPECT_EQ(whiteIn(traced.part(0, top + 3 * line, 400, line - 2)), 0) << "return";
    EXPECT_GT(whiteIn(traced.part(0, top + 4 * line, 400, line - 2)), 50);
    EXPECT_TRUE(near(traced.at(660, 350), {0.5, 0.5, 0.5}, 1));
    EXPECT_TRUE(
        near(app.act("mousemove 165 " + std::to_string(top + line + 6) + " click 1").at(660, 350),
             {0.25, 0.25, 0.25}, 1));
    EXPECT_TRUE(near(app.act("mousemove 680 250 click 1").at(660, 350), {0.5, 0.5, 0.5}, 1));
}

TEST(Window, ANarrowTraceStartsWithTheSourceAndHidesNoMessage) {
    const Folder folder;
    const App app(
        lab("--paused --size 800x600 --model plane --samples 1" +
            ownPair(folder, "void main() {\nfloat x = 0.25;\ngl_FragColor = vec4(0.5); }")));
    // Softpipe rounds the same letters differently in another place.
    const Picture notice = app.press("k").part(308, 42, 110, 18);
    EXPECT_TRUE(match(app.act("mousemove 600 300 click 1").part(338, 42, 110, 18), notice, 1));
    const Picture painted = app.act("mousemove 165 42 click 1");
    EXPECT_TRUE(near(painted.at(560, 350), {0.25, 0.25, 0.25}, 1));
    EXPECT_TRUE(match(painted.part(338, 42, 110, 18), app.press("Tab").part(0, 42, 110, 18), 1))
        << "the scale";
}

TEST(ArrowLabels, CoverNoArrowAndNoOtherLabelWhereVectorsCoincide) {
    const Box room{{0, 0}, {400, 300}};
    const auto overlap = [](const Box &a, const Box &b) {
        return glm::all(glm::lessThan(glm::max(a.corner, b.corner), glm::min(a.end(), b.end())));
    };
    std::mt19937 random(3);
    const auto upTo = [&](int most) { return glm::vec2{random() % most, random() % most}; };
    for (int round = 0; round < 200; ++round) {
        const glm::vec2 foot = 80.0F + upTo(140), tip = foot + upTo(140) - 70.0F;
        std::vector<LabelledArrow> arrows = {{foot, foot, {15, 14}}, {foot, tip, {90, 14}}};
        for (int i = 0; i < 4; ++i) arrows.push_back({foot, tip + upTo(8), {15, 14}});
        const std::vector<Box> labels = placeLabels(arrows, room, 5);
        for (size_t i = 0; i < labels.size(); ++i) {
            const glm::vec2 nearest = glm::clamp(arrows[i].tip, labels[i].corner, labels[i].end());
            ASSERT_LT(glm::distance(nearest, arrows[i].tip), 80);
            ASSERT_EQ(glm::clamp(labels[i].corner, room.corner, room.end() - labels[i].size),
                      labels[i].corner);
            for (size_t j = 0; j < labels.size(); ++j) {
                ASSERT_TRUE(i == j || !overlap(labels[i], labels[j])) << round;
                for (const float along : {0.0F, 0.3F, 0.7F, 1.0F})
                    ASSERT_FALSE(
                        overlap(labels[i], {glm::mix(foot, arrows[j].tip, along), {1, 1}}));
            }
        }
    }
}

} // namespace
