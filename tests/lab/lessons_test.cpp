// Each lesson against its equation.
#include "lab.h"

#include <glm/glm.hpp>

#include <set>

namespace {

using glm::dvec3;

std::array<double, 3> rgb(dvec3 color) {
    return {color.r, color.g, color.b};
}

struct PhongTerms {
    double diffuse, specular;
};

PhongTerms phongOnPlane(int x, int y, dvec3 light, double shininess) {
    const dvec3 point(onPlaneX(x), onPlaneY(y), 0), normal(0, 0, 1),
        toLight = glm::normalize(light - point);
    const double aim =
        glm::dot(glm::reflect(-toLight, normal), glm::normalize(dvec3(0, 0, 5) - point));
    return {toLight.z, std::pow(std::max(aim, 0.0), shininess)};
}

TEST(Lessons, TutorialIsThePort) {
    Picture perPixel, perVertex, torus;
    {
        const App port({project("teapot")});
        perPixel = port.press("space Home h Right Right Right");
        perVertex = port.press("p");
        torus = port.press("p m");
    }
    const std::string same = "--size 500x500 --angle 15";
    const int strays = perPixel.lit() / 5000; // the lab has its own mesh and matrices
    const Picture window = inWindow(same);
    EXPECT_TRUE(match(window, perPixel, 1, strays));
    EXPECT_TRUE(match(inWindow(same + " --shading per-vertex"), perVertex, 1, strays));
    EXPECT_TRUE(match(inWindow(same + " --model torus"), torus, 1, 5));
    EXPECT_TRUE(fileMatchesWindow(render(same), window));
}

TEST(Lessons, TheToggleIsPlainToSee) {
    for (const auto &[lesson, share] :
         {std::pair<std::string, double>{"highlight", 0.15}, {"spotlight", 0.4}}) {
        const std::string options = "--lesson " + lesson;
        EXPECT_GE(shareDiffering(render(options), render(options + " --shading per-vertex"), 32),
                  share)
            << lesson;
    }
}

TEST(Lessons, PerVertexConvergesOnPerPixel) {
    for (const std::string &lesson : allLessons) {
        const std::string options = "--model sphere --angle 20 --lesson " + lesson;
        const auto gap = [&](const std::string &detail) {
            return shareDiffering(render(options + detail),
                                  render(options + detail + " --shading per-vertex"), 6);
        };
        EXPECT_LT(gap(" --detail 256"), 0.04) << lesson;
        if (lesson == "normals" || lesson == "ambient") continue; // linear, so alike at any detail
        EXPECT_GT(gap(" --detail 6"), 0.1) << lesson;
    }
}

TEST(Lessons, FixedFunctionMatchesPerVertexOrSaysWhyNot) {
    for (const std::string lesson : {"tutorial", "highlight", "spotlight", "ambient"}) {
        const std::string options =
            "--angle 40 --lights 3 --specular 0.5 --ambient 0.3 --lesson " + lesson;
        EXPECT_TRUE(match(render(options + " --shading fixed"),
                          render(options + " --shading per-vertex"), 2))
            << lesson;
    }
    for (const std::string lesson : {"normals", "textured", "phong", "cel", "gooch"})
        EXPECT_TRUE(
            has(refusal("--shading fixed --lesson " + lesson), "cannot express the " + lesson));
}

TEST(Lessons, NormalsAreInObjectSpace) {
    EXPECT_TRUE(near(render("--lesson normals --model plane --angle 30").at(80, 80), {0, 0, 1}));
    const Picture sphere = render("--lesson normals --model sphere --detail 64");
    EXPECT_GT(sphere.at(135, 80)[0], 170);
    EXPECT_EQ(sphere.at(25, 80)[0], 0);
    EXPECT_GT(sphere.at(80, 25)[1], 170);
}

TEST(Lessons, AmbientScalesTheRoomAndSparesTheCube) {
    const Picture full = render("--lesson ambient"),
                  dim = render(
                      "--lesson ambient --ambient 0.5 --light-color 0,1,0.5 --color 1,0.5,1");
    EXPECT_EQ(full.lit(), 160 * 160);
    for (const int y : {5, 30, 150}) {
        const Rgb texel = full.at(20, y);
        EXPECT_TRUE(near(dim.at(20, y), {0, 0.25 * texel[1] / 255, 0.25 * texel[2] / 255}));
    }
    EXPECT_TRUE(match(full.part(70, 70, 20, 20), dim.part(70, 70, 20, 20)));
}

TEST(Lessons, TexturedBuildsUpTermByTerm) {
    const std::string options =
        "--lesson textured --model plane --light 1,1,3,1 --light-color 0.6,0.5,0.4 --terms ";
    const Picture texels = render(options + "none --light-color 1,1,1"),
                  none = render(options + "none"), diffuse = render(options + "diffuse"),
                  all = render(options + "ambient,diffuse,specular");
    for (const auto &[x, y] : {std::pair{97, 62}, {45, 115}, {88, 73}}) {
        const dvec3 unlit = dvec3(texels.at(x, y)[0], texels.at(x, y)[1], texels.at(x, y)[2]) /
                            255.0 * dvec3(0.6, 0.5, 0.4);
        const PhongTerms terms = phongOnPlane(x, y, {1, 1, 3}, 16);
        EXPECT_TRUE(near(none.at(x, y), rgb(unlit)));
        EXPECT_TRUE(near(diffuse.at(x, y), rgb(unlit * terms.diffuse)));
        EXPECT_TRUE(near(all.at(x, y), rgb(unlit * (terms.diffuse + 0.2 + 0.5 * terms.specular))));
    }
}

TEST(Lessons, PhongIsTheTextsEquation) {
    const Picture picture = render("--lesson phong --model plane --light-color 0.6,0.7,0.8");
    for (const auto &[x, y] : {std::pair{104, 60}, {98, 66}, {40, 120}}) {
        const PhongTerms terms = phongOnPlane(x, y, {1.2, 1, 2}, 32);
        EXPECT_TRUE(near(picture.at(x, y), rgb((0.1 + terms.diffuse + 0.5 * terms.specular) *
                                               dvec3(0.6, 0.7, 0.8) * dvec3(1, 0.5, 0.31))));
    }
}

TEST(Lessons, PhongsNormalsAreRightUnderScale) {
    const std::string scene = " --model sphere --detail 96 --scale 1,0.3,0.6 --angle 30 --orbit "
                              "20,10 --light 2,2,3,1 --color 1,1,1 --terms diffuse";
    EXPECT_TRUE(match(render("--lesson phong" + scene),
                      render("--lesson highlight --shading fixed" + scene), 4, 40));
}

TEST(Lessons, NoHighlightOnAnUnlitFace) {
    for (const std::string lesson : {"highlight", "textured", "phong", "cel", "gooch"}) {
        const std::string options =
            "--model plane --terms specular --specular 1 --shininess 1 --color 1,1,1 --lesson " +
            lesson;
        EXPECT_NE(render(options + " --light 3,0,0.2,1").at(125, 80), Rgb{}) << lesson;
        EXPECT_EQ(render(options + " --light 3,0,-0.2,1").part(30, 30, 100, 100).lit(), 0)
            << lesson;
    }
}

TEST(Lessons, CelHasFewColoursAndGoochNoShadowAndBothAnOutline) {
    const Picture cel = render("--lesson cel --model sphere --detail 64"),
                  gooch = render("--lesson gooch --model sphere --detail 64 --light 1,0,0,0");
    const size_t colors = std::set<Rgb>(cel.pixels.begin(), cel.pixels.end()).size();
    EXPECT_GE(colors, 6U);
    EXPECT_LE(colors, 9U);
    EXPECT_GT(gooch.at(30, 80)[2], gooch.at(30, 80)[0] + 30);
    EXPECT_GT(gooch.at(130, 80)[0], gooch.at(130, 80)[2] + 30);
    for (const Picture *picture : {&cel, &gooch}) EXPECT_EQ(picture->at(139, 80), Rgb{});
}

TEST(Lessons, TermsWorkEvenInTheTutorial) {
    EXPECT_TRUE(near(render("--terms none --color 1,0.5,0 --light-color 0.5,1,1").at(80, 80),
                     {0.5, 0.5, 0}));
    EXPECT_EQ(render("--terms specular").lit(), 0);
}

TEST(Lessons, SpotAttenuationAndLightsFollowTheirFlags) {
    const std::string plane =
        "--lesson highlight --model plane --light 0,0,2,1 --color 1,1,1 --terms diffuse";
    const double x = onPlaneX(100), range = std::hypot(x, onPlaneY(80), 2);
    const double lit = 2 / range / (1 + 0.2 * range + 0.1 * range * range);
    const Picture picture = render(plane + " --attenuation 1,0.2,0.1 --spot 30");
    EXPECT_TRUE(near(picture.at(100, 80), {lit, lit, lit}));
    EXPECT_EQ(picture.at(114, 80), Rgb{});
    const Picture two = render(plane + " --light 1,0,0.3,1 --lights 2");
    EXPECT_GT(two.at(52, 80)[0], render(plane + " --light 1,0,0.3,1").at(52, 80)[0] + 100);
}

} // namespace
