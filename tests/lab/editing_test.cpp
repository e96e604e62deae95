// What the keys and the menu do to the settings, with no window.
#include "tests/support/files.h"
#include "tests/support/gl.h"

#include "lab/window/actions.h"

#include <algorithm>
#include <random>

namespace {

void editing(const Choices &start, const std::function<void(WindowState &)> &test) {
    drawnWithGl(1, 1, [&] {
        WindowState state(settingsFrom(start), {});
        test(state);
    });
}

void press(WindowState &state, const std::string &keys) {
    for (const char key : keys)
        for (const Action &action : actions())
            if (std::count(action.keys.begin(), action.keys.end(), key) > 0) {
                state.notice.clear();
                action.run(state);
            }
}

// The whole of each pane, as a command of its own.
std::vector<std::string> eachPaneOf(const Settings &settings) {
    std::vector<std::string> commands;
    for (const Pane &pane : panesOf(settings)) commands.push_back(commandFor(pane.settings));
    return commands;
}

TEST(Editing, EachPressOfVShowsTwoPanesInAnotherView) {
    editing({{"lesson", "phong-blinn"}}, [](WindowState &state) {
        for (const View view : {View::Wipe, View::Difference, View::SideBySide, View::Wipe}) {
            press(state, "v");
            EXPECT_EQ(viewOf(state.settings), view);
        }
        press(state, "a");
        EXPECT_THROW(press(state, "v"), std::runtime_error);
        EXPECT_EQ(state.settings.view, View::Single);
    });
}

TEST(Editing, AChangeThatEveryPaneOverrulesSaysSo) {
    editing({{"lesson", "shading"}}, [](WindowState &state) {
        press(state, "p");
        EXPECT_TRUE(has(state.notice, "Each pane has its own shading"));
        EXPECT_EQ(state.settings.shading, Shading::PerPixel);
        press(state, "ef");
        EXPECT_EQ(panesOf(state.settings)[0].settings.shading, Shading::Fixed);
    });
}

TEST(Editing, APaneLeavesTheSharedTorus) {
    editing({}, [](WindowState &state) {
        press(state, "mam");
        EXPECT_EQ(panesOf(state.settings)[0].scene.props[0].model, "torus");
        EXPECT_EQ(panesOf(state.settings)[1].scene.props[0].model, "teapot");
    });
}

TEST(Editing, MoreLightsLeaveRoomForAddedOnes) {
    for (const auto &added : Choices{{"add-light", "1,1,1,1"}, {"pane", "--add-light 1,1,1,1"}})
        editing({{"lesson", "highlight"}, added}, [](WindowState &state) {
            press(state, "llllll");
            EXPECT_EQ(state.settings.lights, 7);
            press(state, "l");
            EXPECT_EQ(state.settings.lights, 1);
        });
}

TEST(Editing, APaneAddsALightJustLikeASharedOne) {
    editing({{"add-light", "1,1,1,1"}}, [](WindowState &state) {
        press(state, "a");
        state.choose("add-light", "1,1,1,1");
        EXPECT_EQ(state.current().addedLights.size(), 2U);
    });
}

TEST(Editing, APaneChangesWhileItsShaderIsMissing) {
    const Folder folder;
    folder.write("a.vert", "x");
    const std::string frag = folder.write("a.frag", "x");
    editing({{"pane", "--shader " + frag}}, [&](WindowState &state) {
        fs::remove(frag);
        press(state, "ew");
        EXPECT_TRUE(state.current().wireframe);
    });
}

TEST(Editing, AfterRandomChangesThePrintedOptionsGiveTheSamePanes) {
    editing({}, [](WindowState &state) {
        const std::string keys = "pfdmmtvvollbwaaeeeexx";
        std::mt19937 random(5);
        const auto anyOf = [&](const auto &all) { return all[random() % all.size()]; };
        for (int step = 0; step < 1500; ++step) {
            const Parameter p = anyOf(parameters());
            try {
                if (p.flag == "add-light") state.choose(p.flag, "1,2,3,1");
                if (!p.offered.empty()) state.choose(p.flag, anyOf(p.offered));
                press(state, {anyOf(keys)});
            } catch (const std::runtime_error &) {
                // A refusal must leave the settings as sound as a change does.
            }
            if (step % 5 != 0) continue;
            ASSERT_EQ(eachPaneOf(settingsFrom(choicesOf(state.settings, {"lesson"}))),
                      eachPaneOf(state.settings))
                << step;
        }
    });
}

} // namespace
