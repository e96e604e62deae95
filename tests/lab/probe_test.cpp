// The probe's numbers against closed forms.
#include "lab.h"

#include <glm/glm.hpp>

namespace {

void expectVector(const std::vector<double> &actual, glm::dvec3 expected, double tolerance) {
    ASSERT_EQ(actual.size(), 3U);
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(actual[i], expected[i], tolerance);
}

glm::dvec3 vectorOf(const Rgb &color) {
    return {color[0], color[1], color[2]};
}

TEST(Probe, GivesTheClosedFormOnAPlane) {
    const std::string scene = " --lesson highlight --model plane --detail 1 --light 1,2,3,1 "
                              "--color 0.2,0.4,0.6 --ambient 0.25 --specular 0.3 --shininess 10";
    auto values = probe("110,40" + scene);
    const glm::dvec3 point(onPlaneX(110), onPlaneY(40), 0),
        toLight = glm::normalize(glm::dvec3(1, 2, 3) - point), color(51, 102, 153);
    expectVector(values["position (eye)"], point - glm::dvec3(0, 0, 5), 0.002);
    expectVector(values["normal"], {0, 0, 1}, 0.001);
    expectVector(values["L"], toLight, 0.002);
    EXPECT_NEAR(values["N.L"].at(0), toLight.z, 0.002);
    expectVector(values["ambient"], 0.25 * color, 1);
    expectVector(values["diffuse"], toLight.z * color, 1);
    expectVector(
        values["specular"],
        glm::dvec3(255 * 0.3 * std::pow(glm::normalize(toLight + glm::dvec3(0, 0, 1)).z, 10)), 1);
    for (const std::string mode : {"per-pixel", "per-vertex", "fixed"})
        expectVector(values[mode], vectorOf(render(scene + " --shading " + mode).at(110, 40)), 0);
}

TEST(Probe, ShowsHowInterpolationShortensTheNormal) {
    // On a sphere of radius 2, the interpolated normal is half the offset from the centre.
    auto values = probe("95,70 --model sphere --detail 6");
    const std::vector<double> &position = values["position (eye)"];
    const glm::dvec3 normal = glm::dvec3(position.at(0), position.at(1), position.at(2) + 5) / 2.0;
    expectVector(values["normal"], normal, 0.002);
    EXPECT_NEAR(values["normal length"].at(0), glm::length(normal), 0.002);
    EXPECT_LT(glm::length(normal), 0.95);
    EXPECT_NEAR(values["N.L"].at(0),
                glm::dot(glm::normalize(normal), glm::normalize(glm::dvec3(0, 1, 1))), 0.003);
}

TEST(Probe, FollowsAShaderThatMovesItsVertices) {
    const Folder folder;
    auto values = probe("80,80 --model plane" +
                        ownPair(folder, "void main() { gl_FragColor = vec4(0.2); }",
                                "void main() { gl_Position = gl_ModelViewProjectionMatrix * "
                                "(gl_Vertex + vec4(0, 0, 1, 0)); }"));
    EXPECT_NEAR(values["position (eye)"].at(2), -4, 0.002);
    expectVector(values["per-pixel"], glm::dvec3(51), 0);
    EXPECT_EQ(values.count("ambient"), 0U);
}

TEST(Probe, FindsTheUnlitCubeAndEitherHalfOfAView) {
    auto cube = probe("84,84 --lesson ambient");
    EXPECT_NEAR(cube["position (eye)"].at(2), 0.55 * 2 / std::sqrt(3.0) - 5, 0.002);
    expectVector(cube["ambient"], glm::dvec3(0), 0);
    for (const std::string pixel : {"40,80", "120,80"})
        expectVector(probe(pixel + " --model plane --view side-by-side")["position (eye)"],
                     {0, 0, -5}, 0.05);
}

TEST(Probe, NamesTheBackgroundAndRefusesAPixelOutside) {
    EXPECT_TRUE(has(run(lab("probe 0,0")).out, "background"));
    EXPECT_TRUE(has(run(lab("probe 250,250 --lesson cel")).out, "fixed           cannot run"));
    const Outcome outside = run(lab("probe 500,0"));
    EXPECT_EQ(outside.status, 2);
    EXPECT_TRUE(has(outside.err, "0,0 to 499,499"));
}

} // namespace
