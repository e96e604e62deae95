// --texture.
#include "lab.h"

#include "lab/image/image_file.h"

#include <stb/stb_image_write.h>

namespace {

// Red, green on top; blue, white below. The width is odd, to upset any row alignment.
std::string quadrants(const Folder &folder, const std::string &name, int width = 33,
                      int height = 32) {
    std::vector<unsigned char> rgb;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const bool left = x < width / 2, top = y < height / 2;
            for (const bool on : {left == top, !left, !top}) rgb.push_back(on ? 255 : 0);
        }
    std::string path = folder / name;
    const std::string kind = name.substr(name.size() - 3);
    stbi_write_tga_with_rle = name == "packed.tga" ? 1 : 0;
    if (kind == "bmp")
        stbi_write_bmp(path.c_str(), width, height, 3, rgb.data());
    else if (kind == "tga")
        stbi_write_tga(path.c_str(), width, height, 3, rgb.data());
    else if (kind == "JPG")
        stbi_write_jpg(path.c_str(), width, height, 3, rgb.data(), 100);
    else
        stbi_write_png(path.c_str(), width, height, 3, rgb.data(), 0);
    return path;
}

// The plane's corners, in reading order.
std::string cornersShown(const std::string &path,
                         const std::string &options = "--lesson textured") {
    const Picture picture =
        render(options + " --model plane --terms none --color 1,1,1 --texture " + path);
    std::string letters;
    for (const auto &[x, y] : {std::pair{25, 25}, {134, 25}, {25, 134}, {134, 134}}) {
        const Rgb &c = picture.at(x, y);
        letters += near(c, {1, 0, 0}, 4)   ? 'R'
                   : near(c, {0, 1, 0}, 4) ? 'G'
                   : near(c, {0, 0, 1}, 4) ? 'B'
                   : near(c, {1, 1, 1}, 4) ? 'W'
                                           : '?';
    }
    return letters;
}

const Words kinds = words("a.png a.JPG a.bmp a.tga packed.tga");

TEST(Texture, EveryFormatShowsOnceAndUpright) {
    const Folder folder;
    for (const std::string &name : kinds)
        EXPECT_EQ(cornersShown(quadrants(folder, name)), "RGBW") << name;
    EXPECT_EQ(cornersShown(quadrants(folder, "tiny.png", 2, 2)), "RGBW");
    EXPECT_EQ(cornersShown(quadrants(folder, "wider-than-the-driver.png", 20000, 1000)), "RGBW");
    for (const std::string mode : {"per-pixel", "per-vertex", "fixed"})
        EXPECT_EQ(cornersShown(folder / "a.png", "--lesson highlight --detail 1 --shading " + mode),
                  "RGBW")
            << mode;
}

TEST(Texture, APhotoIsTurnedAsItsCameraSays) {
    const Folder folder;
    const std::string jpeg = contentsOf(quadrants(folder, "a.JPG"));
    const Words expected = words("RGBW GRWB WBGR BWRG RBGW BRWG WGBR GWRB");
    for (size_t orientation = 1; orientation <= 8; ++orientation) {
        std::string exif("\xFF\xE1\0\x22"
                         "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0",
                         36);
        exif[exif.find('?')] = char(orientation);
        EXPECT_EQ(
            cornersShown(folder.write("turned.jpg", jpeg.substr(0, 2) + exif + jpeg.substr(2))),
            expected[orientation - 1]);
    }
}

TEST(Texture, BadFilesAreNamedWithTheCause) {
    const Folder folder;
    for (const std::string &name : kinds) {
        const std::string whole = contentsOf(quadrants(folder, name));
        for (size_t length = 0; length + 5 < whole.size(); length += 7)
            EXPECT_THROW(readImage(folder.write(name, whole.substr(0, length))), FileError)
                << name << " at " << length;
        EXPECT_TRUE(has(refusal("--texture " + folder / name), name + ": the image is truncated"));
    }
    EXPECT_TRUE(
        has(refusal("--texture " + folder.write("prose.png", "not a picture, but long enough")),
            "prose.png: not a PNG"));
    EXPECT_TRUE(has(refusal("--texture " + folder.path().string()), "a folder"));
    const std::string packed = contentsOf(quadrants(folder, "a.bmp")).replace(30, 1, "\1");
    EXPECT_TRUE(has(refusal("--texture " + folder.write("rle.bmp", packed)), "run-length"));
    const std::string huge =
        contentsOf(quadrants(folder, "a.tga")).replace(12, 4, "\x30\x75\x30\x75");
    EXPECT_TRUE(has(refusal("--texture " + folder.write("huge.tga", huge)),
                    "30000x30000 is over the limit"));
}

} // namespace
