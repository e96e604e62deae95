// Seeded runs of random keys, drags, resizes and saves, which end with the window being closed.
#include "lab.h"

#include <random>

namespace {

const std::string goodFrag = "uniform float glow; uniform sampler2D t;\nvoid main() { gl_FragColor "
                             "= gl_Color * texture2D(t, gl_TexCoord[0].st) + glow; }";

void stir(const App &app, const Words &keys, const std::function<void(bool works)> &save) {
    std::mt19937 random(11);
    const auto place = [&] {
        return std::to_string(random() % 120) + " " + std::to_string(random() % 120) + " ";
    };
    for (int burst = 0; burst < 12; ++burst) {
        std::string commands;
        for (int i = 0; i < 12; ++i) {
            const auto kind = random() % 10;
            if (kind == 0)
                commands += "windowsize WINDOW " + std::to_string(1 + random() % 200) + " " +
                            std::to_string(1 + random() % 200) + " ";
            else if (kind == 1)
                commands +=
                    "mousemove " + place() + "mousedown 1 mousemove " + place() + "mouseup 1 ";
            else if (kind == 2)
                commands += "mousemove " + place() + "click --delay 1 " + "145"[random() % 3] + " ";
            else if (kind == 3)
                commands +=
                    "keydown ctrl mousedown 1 mousemove " + place() + "mouseup 1 keyup ctrl ";
            else
                commands += "mousemove 0 0 key --delay 1 " + keys[random() % keys.size()] + " ";
        }
        app.send(commands);
        save(burst == 11 || random() % 2 == 0);
    }
    app.act("windowsize WINDOW 150 150 mousemove 0 0 key r");
}

// The first run fills the driver's caches. The same run again must take no more memory.
void expectSteady(App &app, const Words &keys, const std::function<void(bool)> &save) {
    stir(app, keys, save);
    stir(app, keys, save);
    [[maybe_unused]] const long before = app.residentKilobytes();
    stir(app, keys, save);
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
    expectSteady(app, words("p f m w r r h Left Right Home x F5"),
                 [&](bool works) { folder.write("shader.frag", works ? good : "oops"); });
}

TEST(Stress, TheLabStaysSound) {
    const Words keys = words("1 2 3 4 5 6 7 8 9 0 p p f m t v v o l w n plus minus r s c h Tab "
                             "question Left Home x a a e e d b k z Next Prior j");
    for (const bool own : {false, true}) {
        const Folder folder;
        const std::string pair = ownPair(folder, goodFrag);
        App app(words("env MESA_DEBUG=1") + lab("--paused --size 150x150" + (own ? pair : "")),
                folder.path());
        expectSteady(app, keys, [&](bool works) {
            if (works)
                folder.write("own.frag", goodFrag);
            else
                fs::remove(folder / "own.frag");
        });
    }
}

} // namespace
