#include "lab.h"

#include "lab/base/text.h"

#include <stb/stb_image.h>

#include <cmath>
#include <iterator>
#include <sstream>

Words lab(const std::string &arguments) {
    return Words{project("teapot-lab")} + words(arguments);
}

Picture readPng(const fs::path &path) {
    Picture picture;
    int channels = 0;
    unsigned char *data = stbi_load(path.c_str(), &picture.width, &picture.height, &channels, 3);
    if (data == nullptr) throw std::runtime_error("cannot read " + path.string());
    EXPECT_EQ(channels, 3) << "the PNG must be opaque";
    for (int i = 0; i < 3 * picture.width * picture.height; i += 3)
        picture.pixels.push_back({data[i], data[i + 1], data[i + 2]});
    stbi_image_free(data);
    return picture;
}

Picture render(const Words &options) {
    const Folder folder;
    const Outcome outcome =
        run(lab("render " + folder / "out.png" + " --size 160x160 --samples 1") + options);
    if (outcome.status != 0)
        throw std::runtime_error(testing::PrintToString(options) + ": " + outcome.err);
    return readPng(folder / "out.png");
}

Picture inWindow(const std::string &options) {
    return App(lab("--paused --size 160x160 --samples 1 " + options)).press("h");
}

testing::AssertionResult fileMatchesWindow(const Picture &file, const Picture &window) {
    const char *driver = std::getenv("GALLIUM_DRIVER");
    return driver != nullptr && driver == std::string("llvmpipe") ? match(file, window)
                                                                  : match(file, window, 1, 10);
}

std::string refusal(const Words &options) {
    const Folder folder;
    const Outcome outcome = run(lab("render " + folder / "out.png" + " --size 160x160") + options);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(options) << outcome.err;
    EXPECT_TRUE(fs::is_empty(folder.path()));
    return outcome.err;
}

std::map<std::string, std::vector<double>> probe(const std::string &arguments) {
    const Outcome outcome = run(lab("probe " + arguments + " --size 160x160"));
    if (outcome.status != 0) throw std::runtime_error(outcome.err);
    std::map<std::string, std::vector<double>> values;
    std::istringstream lines(outcome.out);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream numbers(line.substr(16));
        values[line.substr(0, line.find("  "))] = {std::istream_iterator<double>(numbers), {}};
    }
    return values;
}

std::string ownPair(const Folder &folder, const std::string &frag, const std::string &vert) {
    folder.write("own.frag", "#version 120\n" + frag);
    folder.write("own.vert", !vert.empty() ? vert : R"(varying vec3 n;
void main() {
    n = gl_NormalMatrix * gl_Normal;
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = ftransform();
})");
    return " --shader " + folder.path().string() + " ";
}

double onPlaneX(int x) {
    return ((x + 0.5) / 80 - 1) * 5 / std::sqrt(3.0);
}

std::string optionsNow(const App &app) {
    const size_t printed = app.out().size();
    app.press("c");
    EXPECT_TRUE(eventually([&] { return app.out().size() > printed; }));
    const Words lines = split(app.out(), '\n');
    return lines.at(lines.size() - 2).substr(std::string("teapot-lab").size()) + " ";
}

Words wordsOfCommand(const std::string &text) {
    Words all = split(run({"sh", "-c", "printf '%s\\n' " + text}).out, '\n');
    all.pop_back();
    return all;
}
