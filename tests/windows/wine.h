#pragma once

#include "tests/support/app.h"

// The zip, unpacked into a folder whose name no single code page can spell.
class Wine : public testing::Test {
  protected:
    static void SetUpTestSuite() {
        setenv("WINEPREFIX", project(".build/windows/wine").c_str(), 1);
        setenv("WINEDEBUG", "-all", 1);
        setenv("WINEDLLOVERRIDES", "mscoree,mshtml=", 1); // or it offers to download them
        setenv("LC_ALL", "C.UTF-8", 1);
        run(words("env -u DISPLAY wineboot --init"));
        run(words("wineserver --wait")); // the next one starts with a display
    }
    static void TearDownTestSuite() { run(words("wineserver --kill")); }

    void SetUp() override {
        ASSERT_EQ(run({"unzip", project("teapot-windows.zip"), "-d", folder / home}).status, 0);
    }

    const Folder folder, elsewhere;
    const std::string home = "Zo\u00EB \u65E5\u672C", frag = home + "/teapot/shader.frag";
    const Words port = {"wine", folder / home + "/teapot/teapot.exe"};
    const Words windowsLab = {"wine", folder / home + "/teapot/teapot-lab.exe"};
};

using Steps = std::vector<std::pair<std::string, Picture>>; // keys, and what they lead to

inline Steps picturesAfter(const Words &presses, const App &app) {
    Steps steps;
    for (const std::string &keys : presses) steps.emplace_back(keys, app.press(keys));
    return steps;
}

// Wine's own processes carry the keys, so a program at rest may not have had them yet.
inline testing::AssertionResult follows(const App &app, const Steps &steps) {
    for (const auto &step : steps) {
        const auto shows = [&] { return match(app.picture(), step.second); };
        app.send("key " + step.first);
        if (!eventually(shows, 20)) return shows() << " after " << step.first;
    }
    return testing::AssertionSuccess();
}

// The click is in a corner, where the lab has no model to probe.
inline void giveFocus(const App &app) {
    eventually([&] { return app.picture().lit() > 10000; });
    app.send("windowmove WINDOW 0 0 mousemove 390 390 click 1 sleep 0.5");
}
