// Finding a shader's partner by its name.
#include "lab/glsl/pair_finder.h"
#include "tests/support/process.h"

namespace {

std::string pairIn(const Words &files, const Words &given,
                   PairFinder::Authors authors = PairFinder::OneAuthor) {
    const Folder folder;
    for (const std::string &name : files) folder.write(name, "x");
    Words paths;
    for (const std::string &name : given) paths.push_back(folder / name);
    try {
        const PairFiles pair = PairFinder(authors).find(paths);
        return pair.vert.filename().string() + " " + pair.frag.filename().string();
    } catch (const FileError &error) {
        return error.what();
    }
}

TEST(Pairing, KnowsTheNamesThatPeopleUse) {
    for (const std::string names :
         {"a.vert a.frag", "a.vs a.fs", "a.vsh a.fsh", "vert.glsl frag.glsl",
          "x_vertex.fx x_fragment.fx", "LIGHT.VERT light.Frag", "basic.vert phong.frag",
          "vertexShader.txt fragmentShader.txt", "vshader21.glsl fshader21.glsl",
          "a.vert.glsl a.frag.glsl", "per-pixel.vert per-vertex.frag",
          "perPixel_vs.glsl perVertex_fs.glsl", "vertexshader.glsl fragmentshader.glsl",
          "vert_v2.glsl frag_v2.glsl", "a.vertexshader a.fragmentshader",
          "phong.v.glsl phong.f.glsl"}) {
        const Words two = words(names),
                    files = two + words("main.cpp vertex.h notes.txt a.frag~ ._a.vert a.vert.bak");
        for (const Words &given :
             {Words{""}, Words{two[0]}, Words{two[1]}, two, Words{two[1], two[0]}})
            for (const auto authors : {PairFinder::OneAuthor, PairFinder::ManyAuthors})
                EXPECT_EQ(pairIn(files, given, authors), names) << testing::PrintToString(given);
    }
}

TEST(Pairing, AMatchingStemWinsAndOtherwiseItAsks) {
    const Words files = words("a.vert a.frag B_vertex.glsl b_fragment.glsl c.frag");
    EXPECT_EQ(pairIn(files, {"a.frag"}), "a.vert a.frag");
    EXPECT_EQ(pairIn(files, {"B_vertex.glsl"}), "B_vertex.glsl b_fragment.glsl");
    EXPECT_TRUE(has(pairIn(files, {"c.frag"}), "The candidates are B_vertex.glsl, a.vert"));
    EXPECT_TRUE(has(pairIn(files, {""}), "The candidates are"));
    EXPECT_TRUE(has(pairIn({"a.vert"}, {""}), "found no fragment shader"));
    EXPECT_TRUE(has(pairIn(files, {"a.frag", "c.frag"}), "both fragment shaders"));
    EXPECT_EQ(pairIn({"one.glsl", "two.glsl"}, {"one.glsl", "two.glsl"}), "one.glsl two.glsl");
}

TEST(Pairing, NeverGuessesAcrossSubmissions) {
    const auto inClass = [](const std::string &files, const std::string &given) {
        return pairIn(words(files), {given}, PairFinder::ManyAuthors);
    };
    const std::string canvas = "amy_1_11_phong.vert amy_1_12_phong.frag bob_2_13_phong.frag "
                               "cy_LATE_3_14_a.vert cy_LATE_3_15_b-1.frag";
    EXPECT_EQ(inClass(canvas, "amy_1_12_phong.frag"), "amy_1_11_phong.vert amy_1_12_phong.frag");
    EXPECT_EQ(inClass(canvas, "cy_LATE_3_14_a.vert"), "cy_LATE_3_14_a.vert cy_LATE_3_15_b-1.frag");
    EXPECT_TRUE(has(inClass(canvas, "bob_2_13_phong.frag"), "found no vertex shader"));
    EXPECT_TRUE(has(inClass("amy_1_11_a.vert bob_2_13_a.frag", ""), "two submissions"));
    EXPECT_TRUE(has(inClass("amy.vert amy.frag bob.frag", "bob.frag"), "someone else's"));
    EXPECT_TRUE(has(inClass("amy.vert bob.vert amy.frag", "bob.vert"), "someone else's"));
    EXPECT_TRUE(has(inClass("amy_1.vert amy_2.frag bob_3.frag", "bob_3.frag"), "someone else's"));
    EXPECT_EQ(pairIn(words("a.vert a.frag b.frag"), {"b.frag"}), "a.vert b.frag") << "one author";
}

TEST(Pairing, AFolderIsSearchedBelow) {
    EXPECT_EQ(
        pairIn(words("x/y/a.vert x/y/a.frag __MACOSX/x/a.frag .git/b.frag x/y/._a.frag"), {""}),
        "a.vert a.frag");
    EXPECT_EQ(pairIn(words("vs/a.vert fs/a.frag"), {""}), "a.vert a.frag");
    EXPECT_EQ(pairIn(words("a.vert a.frag old/b.vert old/b.frag"), {""}), "a.vert a.frag");
    EXPECT_TRUE(
        has(pairIn(words("1/2/3/4/5/6/7/8/9/a.vert 1/2/3/4/5/6/7/8/9/a.frag"), {""}), "found no"));
    for (const std::string given : {"", "hw.ZIP"})
        EXPECT_TRUE(
            has(pairIn({"hw.ZIP"}, {given}), "hw.ZIP: this is an archive; unpack it first"));
}

TEST(Pairing, AFolderIsListedOnce) {
    const Folder folder;
    for (const char *name : {"a.vert", "a.frag", "b.vert", "b.frag"}) folder.write(name, "x");
    PairFinder finder(PairFinder::ManyAuthors);
    finder.find({folder / "a.frag"});
    folder.write("b.vs", "a second listing would find two candidates");
    EXPECT_EQ(finder.find({folder / "b.frag"}).vert, folder / "b.vert");
}

} // namespace
