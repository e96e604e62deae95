// Seeded runs of random keys, gestures, resizes and saves, which end with the window being closed.
#include "lab.h"
#include "styled_pair.h"

#include <random>

namespace {

using Random = std::mt19937;

// Each of these gives xdotool's commands.

std::string pointAt(unsigned x, unsigned y) {
    return "mousemove " + std::to_string(x) + " " + std::to_string(y) + " ";
}

struct Area {
    unsigned left, top, width, height;

    std::string pointAtAny(Random &random) const {
        const unsigned x = left + random() % width;
        return pointAt(x, top + random() % height);
    }
};

const std::string click = "click --delay 1 1 ";

std::string press(const std::string &key) {
    return pointAt(0, 0) + "key --delay 1 " + key + " ";
}

std::string dragWithin(const Area &area, Random &random) {
    const std::string start = area.pointAtAny(random);
    return start + "mousedown 1 " + area.pointAtAny(random) + "mouseup 1 ";
}

std::string keyOrMouse(const Words &keys, const Area &area, Random &random) {
    switch (random() % 9) {
    case 0: return dragWithin(area, random);
    case 1: return "keydown ctrl " + dragWithin(area, random) + "keyup ctrl ";
    case 2: {
        const std::string point = area.pointAtAny(random);
        return point + "click --delay 1 " + "145"[random() % 3] + " ";
    }
    default: return press(keys[random() % keys.size()]);
    }
}

// In a window of any shape, down to one pixel.
void stirSmall(const App &app, const Words &keys, Random &random) {
    std::string commands;
    for (int i = 0; i < 12; ++i) {
        if (random() % 10 == 0) {
            commands += "windowsize WINDOW " + std::to_string(1 + random() % 200) + " ";
            commands += std::to_string(1 + random() % 200) + " ";
        }
        commands += keyOrMouse(keys, {0, 0, 120, 120}, random);
    }
    app.send(commands);
}

// The least window that has a panel, and where things are in it.
constexpr int roomyWidth = 480, roomyHeight = 250;
constexpr Area picture{320, 40, 150, 170}, model{380, 110, 30, 30}, panelButtons{6, 6, 170, 30},
    panelNumbers{100, 40, 180, 160}, tracedValues{50, 40, 200, 200};

// An entry of any submenu but the last, which has Quit. Those of "more" have submenus in turn.
std::string chooseFromMenu(Random &random) {
    const unsigned submenu = 53 + 15 * (random() % 6);
    const unsigned entry = submenu + 15 * (random() % 4);
    return pointAt(20, 40) + "click --delay 1 3 " + pointAt(50, submenu) + click +
           pointAt(135, submenu) + pointAt(135, entry) + click + pointAt(260, entry) + click;
}

std::string usePanel(Random &random) {
    std::string commands = pointAt(90, 13) + click; // adds a light, or with panes chooses one
    for (int i = 0; i < 2; ++i) {
        commands += panelButtons.pointAtAny(random) + click;
        commands += dragWithin(panelNumbers, random);
    }
    return commands;
}

// It ends on the background, which brings the panel back.
std::string useTrace(Random &random) {
    std::string commands = model.pointAtAny(random) + click;
    for (int i = 0; i < 4; ++i) commands += tracedValues.pointAtAny(random) + click;
    commands += "click --delay 1 5 " + panelButtons.pointAtAny(random) + click;
    return commands + press("c") + pointAt(roomyWidth - 1, roomyHeight - 1) + click;
}

// With the panel, the menu and the trace. C prints what they have done.
void stirRoomy(const App &app, const Words &keys, Random &random) {
    app.resize(roomyWidth, roomyHeight);
    std::string commands;
    for (const auto gesture : {useTrace, usePanel, chooseFromMenu, chooseFromMenu}) {
        commands += gesture(random) + press("c");
        for (int i = 0; i < 2; ++i) commands += keyOrMouse(keys, picture, random);
    }
    app.send(commands);
}

// The first runs fill the driver's caches. The same run again must take no more memory.
void expectSteady(App &app, const std::function<void(Random &)> &stir) {
    [[maybe_unused]] long before = 0;
    for (int run = 0; run < 3; ++run) {
        before = app.residentKilobytes();
        Random random(11);
        stir(random);
        app.act("windowsize WINDOW 150 150 " + press("r"));
    }
#ifndef __SANITIZE_ADDRESS__ // it holds on to freed memory, and reports leaks itself at the end
    EXPECT_LT(app.residentKilobytes(), before + 10'000);
#endif
    app.send("key space p r");
    app.clickCloseButton();
    const Outcome outcome = app.wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_FALSE(has(outcome.err, "GL_INVALID")); // as MESA_DEBUG prints them
    EXPECT_FALSE(has(outcome.err, "OpenGL error"));
}

TEST(Stress, ThePortStaysSound) {
    const Folder folder;
    for (const char *name : {"teapot", "shader.vert", "shader.frag"})
        fs::copy_file(project(name), folder / name);
    App app({"env", "MESA_DEBUG=1", folder / "teapot"});
    app.press("space");
    const std::string good = contentsOf(project("shader.frag"));
    expectSteady(app, [&](Random &random) {
        for (int burst = 0; burst < 12; ++burst) {
            stirSmall(app, words("p f m w r r h Left Right Home x F5"), random);
            folder.write("shader.frag", burst == 11 || random() % 2 == 0 ? good : "oops");
        }
    });
}

// In a small window, with the text hidden, larger or otherwise changed. Then it is put back.
void stirWithOtherText(const App &app, const Words &keys, Random &random) {
    const std::string key = words("h Tab question i z")[random() % 5];
    app.send("windowsize WINDOW 150 150 " + press(key));
    stirSmall(app, keys, random);
    app.send(key == "z" ? press(key) + press(key) : press(key));
}

const Words labKeys = words("p p f m t v v o w n plus minus s Left Home x a a e e d d k j");

// Without these, the gestures have missed what they aim at.
void expectSigns(const App &app, const Words &signs) {
    for (const std::string &sign : signs) EXPECT_TRUE(has(app.out(), sign));
}

TEST(Stress, TheLessonsStaySound) {
    const Folder folder;
    App app(words("env MESA_DEBUG=1") + lab("--paused --size 150x150"), folder.path());
    expectSteady(app, [&](Random &random) {
        app.send(press("2"));
        for (int burst = 0; burst < 3; ++burst) {
            app.send(press("0"));
            stirRoomy(app, labKeys + words("l b"), random);
            stirWithOtherText(app, labKeys + words("1 2 3 4 5 6 7 8 9 Next Prior l b r"), random);
        }
    });
    expectSigns(app, {"--pane", "--add-light", "--material", "--shading flat", "--show "});
}

// Working out a modern pair's inputs is slow, so only the plain pair is repeated.
TEST(Stress, OwnPairsStaySoundInEachDialect) {
    const Folder folder, other;
    App app(words("env MESA_DEBUG=1") +
                lab("--paused --size 150x150 --lesson highlight" + StyledPair().writeIn(folder)) +
                Words{"--pane", "", "--pane", StyledPair{StyledPair::WebGl1}.writeIn(other)},
            folder.path());
    Random once(11);
    stirWithOtherText(app, labKeys, once);
    app.send(press("0"));
    stirRoomy(app, labKeys, once);
    app.act(press("0"));
    StyledPair{StyledPair::Es300}.writeIn(folder);
    app.press("r");
    stirRoomy(app, labKeys, once);
    app.settled();
    // ES has a line more, for its precision.
    expectSigns(app, {"--pane", "--add-light", "own.frag:9  L  ", "own.frag:10  L  "});

    expectSteady(app, [&](Random &random) {
        app.send(press("1"));
        for (int burst = 0; burst < 4; ++burst) {
            stirSmall(app, labKeys + words("5 6 r h Tab"), random);
            if (burst % 2 == 0)
                fs::remove(folder / "own.frag");
            else
                ownPair(folder,
                        "uniform float glow; uniform sampler2D t;\nvoid main() { gl_FragColor = "
                        "gl_Color * texture2D(t, gl_TexCoord[0].st) + glow; }");
        }
    });
}

} // namespace
