// Drivers' logs, and renaming.
#include "lab/glsl/source.h"

#include <gtest/gtest.h>

#include <random>

namespace {

TEST(Source, EachVendorsLogBecomesFileAndLine) {
    EXPECT_EQ(readableLog("a.frag", "0:12(5): error: no\n"), "a.frag:12: error: no");
    EXPECT_EQ(readableLog("a.frag", "0(12) : error C1008: no\n"), "a.frag:12: error C1008: no");
    EXPECT_EQ(readableLog("a.frag", "ERROR: 0:12: no\n\nmore"), "a.frag:12: no\na.frag: more");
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
        ASSERT_EQ(renamed(text, "main", "other"), expected);
    }
}

} // namespace
