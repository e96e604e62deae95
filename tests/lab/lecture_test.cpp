// Flat shading, highlights, materials, lights, smoothing, framing and motion.
#include "lab.h"
#include "styled_pair.h"

#include "lab/lessons/materials.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <set>

namespace {

size_t colorsIn(const Picture &picture) {
    return std::set<Rgb>(picture.pixels.begin(), picture.pixels.end()).size();
}

std::array<double, 3> unit(const glm::dvec3 &color) {
    return {color.r, color.g, color.b};
}

TEST(Flat, EachFaceHasOneColourFromItsOwnNormal) {
    // Of three faces under a point light, and the background.
    const std::string cube =
        " --model cube --detail 1 --orbit 35,30 --shading flat --lesson highlight";
    const Folder folder;
    EXPECT_EQ(colorsIn(render(cube)), 4U);
    EXPECT_EQ(colorsIn(render(StyledPair().writeIn(folder) + cube)), 4U);
    EXPECT_EQ(colorsIn(render(cube + " --two-sided")), 4U);
    EXPECT_GT(colorsIn(render(cube + " --shading per-vertex")), 100U);

    // At detail 6, the face above and right of the centre has these corners.
    const glm::dvec3 a(0, 0, 1), b(std::sqrt(0.75), 0, 0.5), c(0, std::sqrt(0.5), std::sqrt(0.5));
    const double facing =
        glm::dot(glm::normalize(glm::cross(b - a, c - a)), glm::normalize(glm::dvec3(0, 1, 1)));
    EXPECT_TRUE(
        near(render("--model sphere --detail 6 --shading flat").at(95, 65), {facing, 0, 0}));
}

TEST(Highlights, PhongsAndBlinnsHaveTheirClosedForms) {
    const glm::dvec3 point(onPlaneX(110), onPlaneY(40), 0),
        toLight = glm::normalize(glm::dvec3(1, 2, 3) - point),
        toEye = glm::normalize(glm::dvec3(0, 0, 5) - point);
    const std::string scene = "--lesson highlight --model plane --light 1,2,3,1 --terms specular "
                              "--shininess 6 --local-viewer --highlight ";
    EXPECT_TRUE(
        near(render(scene + "phong").at(110, 40),
             unit(glm::dvec3(std::pow(glm::dot(glm::reflect(-toLight, {0, 0, 1}), toEye), 6)))));
    EXPECT_TRUE(near(render(scene + "blinn").at(110, 40),
                     unit(glm::dvec3(std::pow(glm::normalize(toLight + toEye).z, 6)))));
    EXPECT_TRUE(has(refusal(scene + "phong --shading fixed"), "only Blinn's"));
}

TEST(Materials, GoldIsTheTablesAndItsPartsCanBeOverruled) {
    const std::string scene = "--lesson highlight --model plane --light 0,3,4,0 --ambient 0.5 ";
    const double gleam = std::pow(glm::normalize(glm::dvec3(0, 0.6, 1.8)).z, 51.2);
    const glm::dvec3 gold = 0.5 * glm::dvec3(0.24725, 0.1995, 0.0745) +
                            0.8 * glm::dvec3(0.75164, 0.60648, 0.22648) +
                            gleam * glm::dvec3(0.628281, 0.555802, 0.366065);
    EXPECT_TRUE(near(render(scene + "--material Gold").at(80, 80), unit(gold)));
    EXPECT_TRUE(near(
        render(scene + "--color 0,0,0 --material gold --material-ambient 1,0,0.5 --specular 0,1,0")
            .at(80, 80),
        {0.5, gleam, 0.25}));
    EXPECT_TRUE(has(refusal("--material tin"), "jade"));
}

TEST(Lights, AnAddedOneHasItsOwnPlaceAndColour) {
    const std::string scene = "--lesson highlight --model plane --terms diffuse --color 1,1,1 "
                              "--light 0,3,4,0 --light-color 1,0,0";
    const glm::dvec3 toLight =
        glm::normalize(glm::dvec3(-2, 0, 1) - glm::dvec3(onPlaneX(80), onPlaneY(80), 0));
    EXPECT_TRUE(
        near(render(scene + " --add-light -2,0,1,1:0,1,0 --add-light 0,0,2,0:0,0,0.5").at(80, 80),
             {0.8, toLight.z, 0.5}));
    EXPECT_TRUE(has(refusal("--lights 8 --add-light 1,1,1,1"), "8 lights in all"));
    EXPECT_TRUE(
        has(refusal(Words{"--add-light", "1,1,1,1", "--pane", "--lights 8"}), "--lights cannot"));
    EXPECT_TRUE(has(refusal("--add-light 1,1,1"), "--add-light"));
}

TEST(Lights, FixedFunctionAgreesWithPerVertexOnEveryMaterial) {
    for (size_t i = 0; i < classicMaterials().size(); i += 5) {
        const std::string scene =
            "--lesson highlight --detail 24 --add-light -3,1,2,1:0.9,0.2,0.1 --material " +
            classicMaterials()[i].first;
        EXPECT_TRUE(
            match(render(scene + " --shading fixed"), render(scene + " --shading per-vertex"), 2))
            << scene;
    }
}

TEST(Lights, MarkersTellTheKindsApart) {
    // With no light on the model, only the markers differ.
    const std::string scene =
        "--lesson highlight --size 300x300 --color 0,0,0 --specular 0 --light -2,1.5,0,";
    EXPECT_EQ(render(scene + "1").lit(), 0);
    const Picture direction = render(scene + "0 --show-lights"),
                  point = render(scene + "1 --show-lights"),
                  spot = render(scene + "1 --show-lights --spot 25"),
                  two = render(scene + "1 --show-lights --add-light 2,-1,0,1:0,1,0");
    EXPECT_GT(direction.part(0, 0, 150, 150).lit(), 60);
    EXPECT_GT(countDiffering(direction, point), 60);
    EXPECT_GT(spot.lit(), point.lit() + 150);
    EXPECT_EQ(two.at(254, 202), (Rgb{64, 255, 64}));
}

TEST(Lecture, TheTermsAddUp) {
    const Picture strip = render("--lesson terms --size 640x160 --background 0,0,0");
    int added = 0;
    for (int y = 30; y < 160; ++y)
        for (int x = 0; x < 160; ++x) {
            Rgb sum{};
            for (size_t i = 0; i < 3; ++i)
                sum[i] = std::min(
                    strip.at(x, y)[i] + strip.at(x + 160, y)[i] + strip.at(x + 320, y)[i], 255);
            ASSERT_LE(distance(sum, strip.at(x + 480, y)), 2);
            added += int(strip.at(x + 320, y)[0] > 20);
        }
    EXPECT_GT(added, 50);
}

TEST(Lecture, BentNormalsAreWrongOnlyUnderASquash) {
    const auto halves = [](const std::string &options) {
        const Picture both = render("--lesson normal-matrix --size 320x160 " + options);
        return shareDiffering(both.part(0, 30, 160, 130), both.part(160, 30, 160, 130), 16);
    };
    EXPECT_GT(halves(""), 0.5);
    EXPECT_EQ(halves("--scale 0.7,0.7,0.7"), 0);
}

TEST(Lecture, EveryLessonsPanesDiffer) {
    for (const auto &[lesson, count] :
         {std::pair{"shading", 3}, {"light-types", 3}, {"phong-blinn", 2}, {"materials", 6}}) {
        const Picture strip = render("--lesson " + std::string(lesson) + " --size " +
                                     std::to_string(160 * count) + "x160");
        for (int i = 1; i < count; ++i)
            EXPECT_GT(countDiffering(strip.part(160 * i - 160, 20, 160, 140),
                                     strip.part(160 * i, 20, 160, 140), 16),
                      200)
                << lesson << i;
    }
}

TEST(Lecture, TheTeapotFitsItsPaneAtEveryAngleOutsideTheTutorial) {
    const auto atEdges = [](const std::string &options) {
        const Picture p = render("--terms none --color 1,1,1 --model teapot " + options);
        return p.part(0, 0, p.width, p.height / 20).lit() +
               p.part(0, p.height - 1, p.width, 1).lit() + p.part(0, 0, 1, p.height).lit() +
               p.part(p.width - 1, 0, 1, p.height).lit();
    };
    EXPECT_GT(atEdges(""), 0);
    for (int angle = 0; angle < 360; angle += 40)
        EXPECT_EQ(atEdges("--lesson highlight --size " +
                          std::string(angle % 80 == 0 ? "100x200" : "160x160") + " --angle " +
                          std::to_string(angle)),
                  0)
            << angle;
}

TEST(Smoothing, ChangesOnlyEdgesAndIsOnByDefault) {
    if (std::getenv("GALLIUM_DRIVER") != std::string("llvmpipe"))
        GTEST_SKIP() << "no multisampling";
    const Folder folder;
    const std::string scene = " --size 160x160 --model plane --angle 20 --terms none";
    ASSERT_EQ(run(lab("render " + folder / "a.png" + scene)).status, 0);
    const Picture smooth = readPng(folder / "a.png"), sharp = render(scene);
    EXPECT_EQ(colorsIn(sharp), 2U);
    EXPECT_GT(colorsIn(smooth), 3U);
    EXPECT_LT(countDiffering(smooth, sharp), sharp.lit() / 20);
    EXPECT_TRUE(match(render("--lesson highlight --view difference --samples 4"),
                      render("--lesson highlight --view difference")));

    const App app(lab("--paused" + scene));
    EXPECT_TRUE(match(app.press("h"), smooth));
    app.send("key space");
    EXPECT_TRUE(eventually([&] { return colorsIn(app.picture()) == 2; }))
        << "in software, only while still";
}

TEST(Motion, ASweepGoesFromOneValueToTheOther) {
    const Folder folder;
    const std::string scene = " --lesson highlight --size 160x160 --samples 1 ";
    ASSERT_EQ(run(lab("render " + folder / "a.png" + scene +
                      "--frames 3 --sweep light=-4,0,4,1:4,2,4,1 --sweep detail=4:9"))
                  .status,
              0);
    const Words values = {"--light -4,0,4,1 --detail 4", "--light 0,1,4,1 --detail 7",
                          "--light 4,2,4,1 --detail 9"};
    for (size_t i = 0; i < values.size(); ++i)
        EXPECT_TRUE(match(readPng(folder / ("a-00" + std::to_string(i) + ".png")),
                          render(scene + values[i])));
    EXPECT_TRUE(has(refusal("--frames 3 --sweep spot=20:180"), "passes through 100"));
    EXPECT_TRUE(has(refusal("--frames 3 --sweep lesson=1:2"), "--sweep cannot be"));
    EXPECT_TRUE(has(refusal("--sweep zoom=1:2"), "needs --frames"));
}

TEST(Motion, AFilmHoldsTheFrames) {
    const std::string scene = " --lesson highlight --size 161x160 --samples 1 --detail 32";
    for (const std::string name : {"-a b.MP4", "b.gif"}) {
        const Folder folder;
        ASSERT_EQ(run(lab("render") + Words{folder / name} +
                      words(scene + " --frames 4 --sweep color=1,0,0:0,1,0"))
                      .status,
                  0);
        ASSERT_EQ(run(words("ffmpeg -v error -i") +
                      Words{folder / name, "-pix_fmt", "rgb24", folder / "%d.png"})
                      .status,
                  0);
        EXPECT_FALSE(fs::exists(folder / "5.png"));
        EXPECT_LT(countDiffering(readPng(folder / "4.png").part(0, 0, 161, 160),
                                 render(scene + " --color 0,1,0"), 24),
                  600)
            << name;
    }
}

TEST(Motion, WithoutFfmpegItSaysWhatToInstallAndLosesNothing) {
    const Folder folder;
    const fs::path film = folder.write("a.mp4", "precious");
    const Outcome missing = run(Words{"env", "PATH=/nowhere"} + lab("render " + film.string()));
    EXPECT_EQ(missing.status, 2);
    EXPECT_TRUE(has(missing.err, "apt install ffmpeg"));

    const Folder tools;
    fs::permissions(tools.write("ffmpeg", "#!/bin/sh\nexit 1\n"), fs::perms::owner_all);
    EXPECT_TRUE(has(run(Words{"env", "PATH=" + tools.path().string()} +
                        lab("render " + film.string() + " --frames 2"))
                        .err,
                    "ffmpeg could not write it"));
    EXPECT_EQ(contentsOf(film), "precious");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

} // namespace
