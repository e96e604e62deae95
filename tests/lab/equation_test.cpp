// fixed-function.vert and .frag, run per vertex, against the driver over random states.
#include "lab/draw/gl_objects.h"
#include "lab/draw/light_state.h"
#include "lab/glsl/pair.h"
#include "lab/image/patterns.h"
#include "lab/model/shapes.h"
#include "tests/support/files.h"
#include "tests/support/gl.h"

#include <random>

namespace {

class Dice {
  public:
    float between(float low, float high) {
        return low + (high - low) * float(random_() % 10001) / 10000;
    }
    bool oneIn(unsigned count) { return random_() % count == 0; }
    glm::vec3 vector(float low, float high) {
        return {between(low, high), between(low, high), between(low, high)};
    }

  private:
    std::mt19937 random_{2024};
};

Lighting randomLighting(Dice &dice, int count) {
    Lighting lighting;
    lighting.enabled = count;
    const float share = 1 / std::sqrt(float(count));
    for (int i = 0; i < count; ++i) {
        Light &light = lighting.lights.at(i);
        const glm::vec3 place = dice.vector(-4, 4) + glm::vec3(0, 0, 3);
        const float w = dice.oneIn(3) ? 0.0F : 1.0F;
        light = {{place, w},
                 dice.vector(0, 0.2F * share),
                 dice.vector(0, share),
                 dice.vector(0, share),
                 dice.vector(-1, 1) - place};
        if (dice.oneIn(2))
            light.attenuation = {dice.between(0.5, 1.5), dice.between(0, 0.2),
                                 dice.between(0, 0.05)};
        if (dice.oneIn(2)) light.spotCutoff = dice.between(15, 90);
        if (dice.oneIn(2)) light.spotExponent = dice.between(0, 20);
    }
    lighting.material = {dice.vector(0, 1), dice.vector(0, 1), dice.vector(0, 1),
                         dice.vector(0.02, 0.2), dice.oneIn(5) ? 0 : dice.between(1, 128)};
    // Mesa 22 itself gets cones and attenuation wrong at a shininess of exactly 0, but not at
    // 0.001.
    if (lighting.material.shininess == 0)
        for (Light &light : lighting.lights)
            light = {light.position, light.ambient, light.diffuse, light.specular};
    lighting.color = dice.vector(0, 1);
    lighting.sceneAmbient = dice.vector(0, 0.3);
    return lighting;
}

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
