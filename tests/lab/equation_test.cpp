// fixed-function.vert and .frag, run per vertex, against the driver over random states.
#include "lab/gl/mesh_buffer.h"
#include "lab/glsl/pair.h"
#include "lab/image/patterns.h"
#include "lab/inputs/light_state.h"
#include "lab/mesh/shapes.h"
#include "tests/support/files.h"
#include "tests/support/gl.h"
#include "tests/support/random_lighting.h"

namespace {

TEST(Equation, PerVertexIsWithinTwoOfTheDriver) {
    const PairSources sources = readPair(
        {project("lab/lessons/fixed-function.vert"), project("lab/lessons/fixed-function.frag")});
    Dice dice;
    // Each bit of `options` is one define, and every two of them meet in every way.
    for (const int options :
         {0b00000, 0b11111, 0b10101, 0b01011, 0b00110, 0b11000, 0b01100, 0b10011}) {
        const auto on = [&](int bit) { return options >> bit & 1; };
        const int count = 1 + options % 8;
        std::optional<Pair> pair;
        for (int round = 0; round < 5; ++round) {
            Lighting lighting = randomLighting(dice, count);
            lighting.localViewer = on(0) != 0;
            lighting.twoSided = on(1) != 0;
            lighting.separateSpecular = on(2) != 0;
            const glm::vec3 axis = dice.vector(-1, 1), scale = dice.vector(0.6, 1.1);
            const auto drawn = [&](bool fixed) {
                return drawnWithGl(96, 96, [&] {
                    if (!pair)
                        pair.emplace(sources, Defines{{"LIGHT_COUNT", count},
                                                      {"LOCAL_VIEWER", on(0)},
                                                      {"TWO_SIDED", on(1)},
                                                      {"SEPARATE_SPECULAR", on(2)},
                                                      {"COLOR_MATERIAL", on(3)},
                                                      {"TEXTURED", on(4)}});
                    ASSERT_NE(pair->perVertex(), nullptr) << pair->whyNotPerVertex();
                    const Texture texture(patternImage(Pattern::Tiles), GL_LINEAR);
                    if (fixed && on(3) != 0) glEnable(GL_COLOR_MATERIAL);
                    if (fixed && on(4) != 0) glEnable(GL_TEXTURE_2D);
                    applyLighting(lighting);
                    const GLfloat backColor[] = {0.2, 0.9, 0.4, 1};
                    glMaterialfv(GL_BACK, GL_SPECULAR, backColor);
                    fixed ? glEnable(GL_LIGHTING) : pair->perVertex()->picture.bind();
                    glEnable(GL_NORMALIZE);
                    glRotatef(50, axis.x, axis.y, axis.z);
                    glScalef(scale.x, scale.y, scale.z);
                    Mesh open = shapeMesh("sphere", 12); // with holes, to show back faces
                    for (size_t i = 0; i < open.indices.size(); i += 12)
                        open.indices[i] = open.indices[i + 1];
                    MeshBuffer(open).draw();
                });
            };
            EXPECT_TRUE(match(drawn(true), drawn(false), 2))
                << "options " << options << ", round " << round;
        }
    }
}

} // namespace
