#pragma once

#include "lab/inspect/probe.h"
#include "lab/options/flag_table.h"
#include "layout.h"

// The window's state: the settings, and what only a window has.
struct WindowState {
    WindowState(const Settings &start, Assets assets);

    Settings settings; // its size is the picture's
    Renderer renderer;
    const std::string ownModel; // the file given with --model, if any
    glm::ivec2 windowSize;

    int chosenPane = -1;                    // that changes go to; or all of them
    Shading shaderMode = Shading::PerPixel; // where fixed function and flat shading go back to
    bool showText = true, showPanel = true, showHelp = false, showInputs = false,
         menuIsOpen = false, isFullScreen = false;
    float textScale = 1;
    std::optional<glm::ivec2> probed; // in the picture
    std::string notice;               // the answer to the last action
    std::string problems;             // errors and warnings about the shaders

    // Of the last frame.
    Layout layout;
    Drawn drawn;
    std::optional<Probe> probe;
    const Scene &scene() const; // of the chosen pane, or the first
    FedPair *pair() { return renderer.drawer.shaders.of(scene().shaders).pair(); }
    std::string shaderError(); // in any pane

    void drawPicture(bool isMoving);
    void updateProbe(); // of the `probed` pixel
    void stopProbing();
    // Brings `problems` up to date, and prints any news on stderr. Returns whether it changed.
    bool reviewShaders();

    // editing.cpp
    Settings current() const; // of the chosen pane, or of all
    // Likewise. If every pane would overrule the edit, this says so and returns false. If the edit
    // is not allowed, it throws. Either way the settings stay as they were.
    bool change(const std::function<void(Settings &)> &edit);
    // Sets a parameter as its flag would, and says so. It fails as `change` does.
    bool choose(const std::string &flag, const std::string &value);
    // The settings that hold its value: a pane has no say in one for the whole picture.
    Settings holding(const Parameter &p) const { return p.isShared ? settings : current(); }
    // Goes to a lesson's preset. The user's own files, the view and the pause stay.
    void startLesson(const std::string &name);
    void addPane(); // like the chosen one
    void removePane();

  private:
    std::string describe(const Settings &some); // with the state of the shaders' files

    std::string reviewed_, probedIn_; // what `problems` and `probe` were worked out from
};

using Command = std::function<void(WindowState &)>;
