#pragma once

#include "tests/support/app.h"

#include <map>

// Helpers that run teapot-lab as a user would.

Words lab(const std::string &arguments);
Picture readPng(const fs::path &path);

// Throws unless the command succeeds. Pictures are 160x160, and not smoothed, unless the options
// say otherwise.
Picture render(const Words &options);
inline Picture render(const std::string &options) {
    return render(words(options));
}

Picture inWindow(const std::string &options); // paused, with the text hidden

// Exactly on llvmpipe. Softpipe cannot store a framebuffer the way up that it stores a window, and
// rounds a few pixels differently.
testing::AssertionResult fileMatchesWindow(const Picture &file, const Picture &window);

// Expects exit status 2 and no output file, and returns the message.
std::string refusal(const Words &options);
inline std::string refusal(const std::string &options) {
    return refusal(words(options));
}

std::map<std::string, std::vector<double>> probe(const std::string &arguments);

// Writes own.vert and own.frag, and returns the --shader option for them.
std::string ownPair(const Folder &folder, const std::string &frag, const std::string &vert = "");

// Where a pixel's centre meets the plane z = 0, from the tutorial's camera, in a 160x160 picture.
double onPlaneX(int x);
inline double onPlaneY(int y) {
    return -onPlaneX(y);
}

const Words allLessons =
    words("tutorial highlight spotlight normals ambient textured phong cel gooch");
const Words lessonsInPanes = words("shading terms light-types phong-blinn materials normal-matrix");

// The options that the window's C key prints.
std::string optionsNow(const App &app);
Words wordsOfCommand(const std::string &text); // as a shell would split it
