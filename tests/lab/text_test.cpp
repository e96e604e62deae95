// The lab's own reading of GLSL, on tricky and on random text.
#include "lab/base/text.h"
#include "lab/glsl/code.h"
#include "lab/glsl/lint.h"
#include "lab/glsl/moved_stage.h"
#include "lab/glsl/pair_finder.h"
#include "lab/glsl/sites.h"
#include "tests/support/gl.h"
#include "tests/support/process.h"

#include <algorithm>
#include <random>

namespace {

TEST(Code, FindsGlobalsAndTheirQualifiers) {
    const Code code("#define X int y;\nvarying vec3 a, b[2]; const float c = f(1, z), d = c;\n"
                    "struct S { int m; } s; uniform S u; vec3 g(in vec3 p) { float local; }");
    Words found;
    for (const auto &[name, storage] : globalsIn(code)) found.push_back(storage + ":" + name);
    EXPECT_EQ(joined(found, " "), "varying:a varying:b :c :d :g :s uniform:u");
}

TEST(Code, ChangesOnlyGuardedDefaults) {
    const std::string text = "#ifndef A\n#define A 8\n#endif\n#define B 8\n";
    EXPECT_EQ(Code(text).withDefaults({{"A", 1}, {"B", 1}}), replaced(text, "A 8", "A 1"));
}

TEST(Code, DeclarationsFollowTheLastExtension) {
    const std::string head = "#version 120\n#ifdef X\n#extension Y : enable\n#endif\n";
    const ShaderSource source =
        withDeclarations({GL_VERTEX_SHADER, "a", head + "int a;"}, "int b;");
    EXPECT_EQ(source.text, head + "int b;\nint a;");
    EXPECT_EQ(source.placeOf(6), "a:5");
}

TEST(Code, RandomTextIsReadOrRefusedAndKeepsItsLines) {
    const Words pieces = split(
        "main|a|.|/*|*/|//|\n|\r\n|#|ifndef|define|version|endif|\\| |(|)|[|]|{|}|;|,|=|varying|"
        "in |out |in B { a a;|uniform |layout|struct |"
        "\u00A0|\uFEFF|0:3(1): |a.frag:|99999999999|_vs|.glsl|shader|per",
        '|');
    const auto lines = [](const std::string &text) {
        return std::count(text.begin(), text.end(), '\n');
    };
    const Folder folder;
    drawnWithGl(1, 1, [] {}); // the driver decides each #if
    std::mt19937 random(7);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (size_t i = random() % 30; i < 30; ++i) text += pieces[random() % pieces.size()];
        const ShaderSource source =
            ShaderReader().read(GL_FRAGMENT_SHADER, folder.write("a.frag", text));
        const Code code(source.text);
        ASSERT_EQ(lines(source.text), lines(text)) << text;
        ASSERT_EQ(lines(code.withDefaults({{"a", 1}})), lines(text)) << text;
        ASSERT_EQ(Code(code.withRenamed({{"main", "other"}})).withRenamed({{"other", "main"}}),
                  source.text);
        ASSERT_TRUE(has(withDeclarations(source, "int z;").text, "int z;"));
        ASSERT_TRUE(startsWith(readableLog(source, text), "a.frag:")) << text;
        for (const std::string &mistake : silentMistakes(source, source))
            ASSERT_TRUE(startsWith(mistake, "a.frag:"));
        const ShaderSource writing{GL_FRAGMENT_SHADER, "a.frag",
                                   "void f() { gl_FragColor; }\n" + source.text};
        try {
            ASSERT_TRUE(has(MovedStage({source, writing}, {}, false).frag.text, "labShade"));
            ASSERT_EQ(lines(MarkedPair({source, source}).sources.frag.text), lines(text)) << text;
        } catch (const std::runtime_error &error) {
            ASSERT_TRUE(startsWith(error.what(), "a.frag")) << text;
        }
        ASSERT_EQ(readShaderName(text + "x.VERT").value().isVertex, true) << text;
    }
}

} // namespace
