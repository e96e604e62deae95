// The comparison views and the overlays.
#include "lab.h"

#include "lab/gl/mesh_buffer.h"
#include "lab/gl/program.h"
#include "lab/image/difference.h"
#include "lab/mesh/shapes.h"
#include "tests/support/gl.h"

#include <GL/glut.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace {

const std::string scene = "--lesson highlight --angle 10 ";

Picture belowLabels(const Picture &picture, int left, int width) {
    return picture.part(left, 50, width, 110);
}

TEST(Views, SideBySideShowsTheTwoSingleViews) {
    const Picture both = render(scene + "--view side-by-side --size 320x160");
    EXPECT_TRUE(match(belowLabels(both, 0, 155),
                      belowLabels(render(scene + "--shading per-vertex"), 0, 155), 1, 3));
    EXPECT_TRUE(match(belowLabels(both, 165, 155), belowLabels(render(scene), 5, 155), 1, 3));
    for (const int left : {30, 190}) EXPECT_GT(both.part(left, 0, 100, 18).lit(), 500) << "a label";
    EXPECT_EQ(render(scene).part(0, 0, 160, 18).lit(), 0);
}

TEST(Views, ANarrowHalfStillShowsTheWholeModel) {
    const Picture both = render(scene + "--view side-by-side");
    EXPECT_GT(belowLabels(both, 0, 78).lit(), 1500);
    EXPECT_EQ(belowLabels(both, 0, 5).lit() + belowLabels(both, 73, 5).lit(), 0);
}

TEST(Views, AWipesHalvesEqualTheSingleViews) {
    const Picture wipe = render(scene + "--view wipe --wipe 0.6 --shading fixed");
    EXPECT_TRUE(
        match(belowLabels(wipe, 0, 94), belowLabels(render(scene + "--shading fixed"), 0, 94)));
    EXPECT_TRUE(match(belowLabels(wipe, 98, 62), belowLabels(render(scene), 98, 62)));
}

TEST(Views, TheHeatMapShowsEachPixelsDifference) {
    const Picture perPixel = render(scene), perVertex = render(scene + "--shading per-vertex");
    Picture expected = perPixel;
    for (size_t i = 0; i < expected.pixels.size(); ++i) {
        const Pixel heat = heatColor(float(distance(perPixel.pixels[i], perVertex.pixels[i])) / 50);
        expected.pixels[i] = {heat.r, heat.g, heat.b};
    }
    EXPECT_TRUE(match(belowLabels(render(scene + "--view difference --heat-max 50"), 0, 160),
                      belowLabels(expected, 0, 160)));
}

TEST(Views, TheMeanLeavesOutTheBackground) {
    Image a({4, 1}), b({4, 1});
    a.pixels = {{9, 9, 9, 255}, {100, 0, 0, 255}, {0, 50, 0, 255}, {20, 20, 20, 255}};
    b.pixels = {{9, 9, 9, 0}, {70, 10, 0, 255}, {0, 50, 6, 255}, {20, 20, 20, 255}};
    const Difference difference = turnIntoHeatMap(a, b, 30, {9, 9, 9, 255});
    EXPECT_DOUBLE_EQ(difference.mean, 12);
    EXPECT_EQ(difference.max, 30);
    EXPECT_EQ(a.pixels[0], Pixel(0, 0, 0, 255));
    EXPECT_EQ(a.pixels[1], heatColor(1));
}

TEST(Views, OverlaysDrawOverEveryView) {
    for (const std::string view : {"single", "wipe", "difference"})
        for (const std::string overlay : {" --wireframe", " --show-normals"}) {
            const std::string options = scene + "--view " + view;
            const int changed = countDiffering(render(options), render(options + overlay));
            EXPECT_GT(changed, 50) << view << overlay;
            EXPECT_LT(changed, 2500) << view << overlay;
        }
}

TEST(Views, NoShapeHasATriangleWithoutArea) {
    // A wireframe would show such a triangle through the surface.
    for (const std::string shape : {"sphere", "torus", "cube", "plane", "room"})
        for (const int detail : {1, 2, 7, 24}) {
            const Mesh mesh = shapeMesh(shape, detail);
            ASSERT_FALSE(mesh.indices.empty());
            for (size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto at = [&](size_t corner) {
                    return mesh.vertices[mesh.indices[i + corner]].position;
                };
                ASSERT_GT(glm::length(glm::cross(at(1) - at(0), at(2) - at(0))), 1e-4) << shape;
            }
        }
}

TEST(Views, TheTeapotsNormalsStandOnItsSurface) {
    const Picture plain = render("--terms none --zoom 0.7"),
                  bristling = render("--terms none --zoom 0.7 --show-normals");
    EXPECT_GT(countDiffering(plain, bristling), plain.lit() / 10);
    EXPECT_GT(bristling.lit(), plain.lit() + 200);
    EXPECT_LT(bristling.lit(), plain.lit() * 3 / 2);
}

TEST(Views, TheTeapotIsGluts) {
    for (const std::string shown : {"0.5 + 0.5 * gl_Normal", "gl_MultiTexCoord0.stq"})
        for (const float angle : {0.0F, 35.0F, 100.0F, 170.0F, 260.0F}) {
            const auto drawn = [&](const std::function<void()> &draw) {
                return drawnWithGl(500, 500, [&] {
                    Program program;
                    program.init({{GL_VERTEX_SHADER, "a",
                                   "void main() { gl_FrontColor = vec4(" + shown +
                                       ", 1.0); gl_Position = ftransform(); }"}});
                    program.bind();
                    glRotatef(angle, 1, 0.6F, 0.3F);
                    glEnable(GL_CULL_FACE);
                    draw();
                });
            };
            const Picture gluts = drawn([] {
                glFrontFace(GL_CW);
                glutSolidTeapot(2);
            });
            EXPECT_TRUE(match(drawn([] { MeshBuffer(shapeMesh("teapot", 7)).draw(); }), gluts, 1,
                              gluts.lit() / 5000))
                << shown << " at " << angle;
        }
}

TEST(Views, ACoarseTeapotShowsTheLesson) {
    const auto gap = [](const std::string &options) {
        return shareDiffering(render(options), render(options + " --shading per-vertex"), 16);
    };
    EXPECT_LT(gap("--angle 20"), 0.05);
    EXPECT_GT(gap("--angle 20 --teapot-detail 1"), 0.3);
}

TEST(Views, OverlaysFollowAShaderThatMovesItsVertices) {
    const Folder halving, plain;
    const std::string frag = "void main() { gl_FragColor = vec4(0.3); }",
                      options = "--model torus --angle 20 --wireframe --show-normals";
    const std::string vert = "void main() { gl_Position = gl_ModelViewProjectionMatrix * "
                             "(gl_Vertex * vec4(0.5, 0.5, 0.5, 1.0)); }";
    EXPECT_TRUE(match(render(options + ownPair(halving, frag, vert)),
                      render(options + ownPair(plain, frag) + "--scale 0.5,0.5,0.5"), 0, 10));
}

TEST(Views, ShapesHaveTheirStatedSizes) {
    const double side = 4 / (onPlaneX(1) - onPlaneX(0)),
                 radius = 80 * std::sqrt(3.0) * 2 / std::sqrt(21.0);
    EXPECT_NEAR(render("--terms none --model plane").lit(), side * side, 2 * side);
    EXPECT_NEAR(render("--terms none --model plane --scale 0.5,1,1").lit(), side * side / 2,
                2 * side);
    EXPECT_NEAR(render("--terms none --model sphere --detail 128").lit(), 3.1416 * radius * radius,
                60);
    EXPECT_EQ(render("--terms none --model room").lit(), 160 * 160);
}

} // namespace
