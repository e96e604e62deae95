#pragma once

#include "picture.h"
#include "process.h"

// A running program, seen and driven through its window as a user would.
class App : public Process {
  public:
    explicit App(const Words &command, const fs::path &workingFolder = {});

    // These wait until the program rests again, so it must be paused, or be paused by them.
    Picture press(const std::string &keys) const; // xdotool's key names, split at spaces
    Picture act(const std::string &xdotoolCommands) const;
    Picture resize(int width, int height) const;
    Picture settled() const;

    void send(const std::string &xdotoolCommands) const; // does not wait; WINDOW names the window
    Picture picture() const;
    std::string title() const;
    void clickCloseButton() const;

  private:
    unsigned long window_ = 0;
};
