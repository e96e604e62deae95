#pragma once

#include "lab/inspect/probe.h"
#include "lab/options/flag_table.h"

// The window's state: the settings, and what only a window has.
struct WindowState {
    WindowState(const Settings &start, Assets assets);

    Settings settings;
    Renderer renderer;
    const std::string ownModel; // the file given with --model, if any

    Shading shaderMode = Shading::PerPixel; // where fixed function goes back to
    bool showText = true, showPanel = true, showHelp = false, showInputs = false,
         menuIsOpen = false;
    std::optional<glm::ivec2> probed;
    std::string notice;   // the answer to the last action
    std::string problems; // errors and warnings about the shaders

    // Of the last frame.
    Drawn drawn;
    std::optional<Probe> probe;
    FedPair *pair() { return renderer.drawer.shaders.of(drawn.scenes.at(0).shaders).pair(); }

    void drawPicture();
    void updateProbe(); // of the `probed` pixel
    // Goes to a lesson's preset. The user's own files, the view and the pause stay.
    void startLesson(const std::string &name);
    // Sets a parameter as its flag would, and says so.
    void choose(const std::string &flag, const std::string &value);
    // Brings `problems` up to date, and prints any news on stderr. Returns whether it changed.
    bool reviewShaders();

  private:
    std::string describe(const Settings &some); // with the state of the shaders' files

    std::string reviewed_, probedIn_; // what `problems` and `probe` were worked out from
};

using Command = std::function<void(WindowState &)>;
