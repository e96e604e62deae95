#include "app.h"

#include <X11/Xutil.h>

#include <algorithm>

namespace {

Display *display() {
    static Display *const opened = XOpenDisplay(nullptr);
    if (opened == nullptr) throw std::runtime_error("no display: use `make test`");
    // A window that has just closed is no reason to end the tests.
    XSetErrorHandler([](Display *, XErrorEvent *) { return 0; });
    return opened;
}

std::vector<Window> visibleWindows() {
    Window root = 0, parent = 0, *children = nullptr;
    unsigned count = 0;
    XQueryTree(display(), DefaultRootWindow(display()), &root, &parent, &children, &count);
    std::vector<Window> visible;
    for (unsigned i = 0; i < count; ++i) {
        XWindowAttributes state{};
        XGetWindowAttributes(display(), children[i], &state);
        // Wine shows a helper window of one pixel.
        if (state.map_state == IsViewable && state.width > 1) visible.push_back(children[i]);
    }
    XFree(children);
    return visible;
}

Picture grab(Window window, int width, int height) {
    XImage *image = XGetImage(display(), window, 0, 0, width, height, AllPlanes, ZPixmap);
    if (image == nullptr) throw std::runtime_error("cannot capture the window");
    Picture result{width, height, {}};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const auto value = int(XGetPixel(image, x, y));
            result.pixels.push_back({value >> 16 & 255, value >> 8 & 255, value & 255});
        }
    XDestroyImage(image);
    return result;
}

// Holds back a launch until the last test's window has gone, so that the two are not confused.
const Words &onAnEmptyScreen(const Words &command) {
    eventually([] { return visibleWindows().empty(); });
    return command;
}

} // namespace

App::App(const Words &command, const fs::path &workingFolder)
    : Process(onAnEmptyScreen(command), workingFolder) {
    eventually([&] { return !visibleWindows().empty() || !running(); });
    const std::vector<Window> windows = visibleWindows();
    if (windows.empty()) throw std::runtime_error("no window opened:\n" + err());
    window_ = windows.back();
    // With no window manager, the window starts off the screen and keys go to the pointer.
    send("windowmove WINDOW 0 0 mousemove 2 2");
}

void App::send(const std::string &xdotoolCommands) const {
    Words command = words("xdotool " + xdotoolCommands);
    std::replace(command.begin(), command.end(), std::string("WINDOW"), std::to_string(window_));
    const Outcome outcome = run(command);
    if (outcome.status != 0) throw std::runtime_error("xdotool: " + outcome.err + err());
}

Picture App::settled() const {
    int quietSpells = 0;
    const bool rested = eventually([&] {
        const double before = cpuSeconds();
        sleepFor(0.015);
        XSync(display(), False);
        quietSpells = !busy() && cpuSeconds() - before < 0.001 ? quietSpells + 1 : 0;
        return quietSpells == 4;
    });
    if (!rested) throw std::runtime_error("the program never came to rest:\n" + err());
    return picture();
}

Picture App::act(const std::string &xdotoolCommands) const {
    send(xdotoolCommands);
    return settled();
}

Picture App::press(const std::string &keys) const {
    return act("key --delay 2 " + keys);
}

Picture App::resize(int width, int height) const {
    return act("windowsize WINDOW " + std::to_string(width) + " " + std::to_string(height));
}

Picture App::picture() const {
    XWindowAttributes state{};
    XGetWindowAttributes(display(), window_, &state);
    return grab(window_, state.width, state.height);
}

std::string App::title() const {
    char *name = nullptr;
    XFetchName(display(), window_, &name);
    std::string result = name != nullptr ? name : "";
    XFree(name);
    return result;
}

void App::clickCloseButton() const {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window_;
    event.xclient.message_type = XInternAtom(display(), "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = long(XInternAtom(display(), "WM_DELETE_WINDOW", False));
    XSendEvent(display(), window_, False, NoEventMask, &event);
    XSync(display(), False);
}
