// Drivers' logs, and renaming.
#include "lab/gl/program.h"
#include "lab/glsl/code.h"

#include <gtest/gtest.h>

#include <random>

namespace {

const ShaderSource file{GL_FRAGMENT_SHADER, "a.frag", ""};

TEST(Source, EachVendorsLogBecomesFileAndLine) {
    EXPECT_EQ(readableLog(file, "0:12(5): error: no\n"), "a.frag:12: error: no");
    EXPECT_EQ(readableLog(file, "0(12) : error C1008: no\n"), "a.frag:12: error C1008: no");
    EXPECT_EQ(readableLog(file, "ERROR: 0:12: no\n\nmore"), "a.frag:12: no\na.frag: more");
}

TEST(Source, AnErrorIsNotFollowedByWarningsOfItsOwnMaking) {
    EXPECT_EQ(readableLog(file, "0:2(5): error: no\n0:3(1): warning: `a' used uninitialized\n"),
              "a.frag:2: error: no");
}

TEST(Source, TheReasonSurvivesEachVendorsHeadingsAndWarnings) {
    for (const char *log : {"0:2(1): warning: unused\n0:3(1): no\n",
                            "Vertex shader failed to compile with the following errors:\nWARNING: "
                            "0:2: unused\nERROR: 0:3: no\n",
                            "Vertex info\n-----------\n0(2) : warning C7050: unused\n0(3) : no\n"})
        EXPECT_EQ(firstError(readableLog(file, log)), "a.frag:3: no");
    EXPECT_EQ(readableLog({0, "both", ""}, "error: no\n.error: no\n.error: no\n."),
              "both: error: no");
}

TEST(Source, RenamingChangesWholeIdentifiersOnly) {
    const std::string pieces[] = {"main", "domain", "main_", "main2", "_main", "x"};
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        std::string text, expected;
        for (int i = 0; i < 12; ++i) {
            const std::string &piece = pieces[random() % 6];
            const std::string gap = i < 11 ? std::string(1, " \n(;+"[random() % 5]) : "";
            text += piece + gap;
            expected += (piece == "main" ? "other" : piece) + gap;
        }
        ASSERT_EQ(Code(text).withRenamed({{"main", "other"}}), expected);
    }
}

} // namespace
