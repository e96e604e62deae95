// The port's keys, clock and ways to end.
#include "port.h"

#include <chrono>

namespace {

TEST(PortControls, TheModeShowsInTheTitleAndOnScreen) {
    const App app({project("teapot")});
    Picture label = app.press("space").part(0, 0, 250, 35);
    EXPECT_TRUE(has(app.title(), "PER-PIXEL"));
    const std::pair<const char *, const char *> steps[] = {
        {"p", "PER-VERTEX"}, {"F", "FIXED FUNCTION"}, {"p", "PER-VERTEX"},
        {"P", "PER-PIXEL"},  {"f", "FIXED FUNCTION"}, {"f", "PER-PIXEL"}};
    for (const auto &[key, mode] : steps) {
        const Picture next = app.press(key).part(0, 0, 250, 35);
        EXPECT_TRUE(has(app.title(), mode));
        EXPECT_GT(countDiffering(label, next), 200);
        label = next;
    }
}

TEST(PortControls, HHidesAllText) {
    const App app({project("teapot")});
    EXPECT_GT(app.press("space Home r").part(0, 460, 500, 40).lit(), 1000);
    for (const Rgb &pixel : app.press("H").pixels) ASSERT_EQ(pixel[1], 0);
}

TEST(PortControls, TurnsSixDegreesASecondHoweverOftenItWasPaused) {
    using Clock = std::chrono::steady_clock;
    const App app({project("teapot")});
    app.press(still + " m space space space space Home");
    const Clock::time_point start = Clock::now();
    app.send("key space sleep 2.9 key space");
    const double longest = std::chrono::duration<double>(Clock::now() - start).count();
    const Picture spun = app.settled();

    int nearestAngle = 0, fewest = countDiffering(spun, app.press("Home"), 8);
    for (int angle = 5; angle <= 40; angle += 5)
        if (const int count = countDiffering(spun, app.press("Right"), 8); count < fewest) {
            fewest = count;
            nearestAngle = angle;
        }
    EXPECT_GE(nearestAngle, 15);
    EXPECT_LE(nearestAngle, 6 * longest + 2.5);
}

TEST(PortControls, RestsWhileHiddenAndSpinsAgainWhenShown) {
    const App app({project("teapot")});
    app.send("key h windowunmap WINDOW");
    EXPECT_TRUE(eventually([&] {
        const double before = app.cpuSeconds();
        sleepFor(0.5);
        return app.cpuSeconds() - before < 0.001;
    }));
    app.send("windowmap --sync WINDOW windowmove WINDOW 0 0");
    ASSERT_TRUE(eventually([&] { return app.picture().lit() > 10000; }));
    const Picture shown = app.picture();
    EXPECT_TRUE(eventually([&] { return countDiffering(shown, app.picture()) > 1000; }));
}

TEST(PortControls, EveryWayOutExitsZero) {
    for (const std::string key : {"q", "Q", "Escape", ""}) {
        App app({project("teapot")});
        key.empty() ? app.clickCloseButton() : app.send("key " + key);
        const Outcome outcome = app.wait();
        EXPECT_EQ(outcome.status, 0) << key;
        EXPECT_EQ(outcome.err, "");
    }
}

} // namespace
