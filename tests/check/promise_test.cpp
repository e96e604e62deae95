// A pair that passes every row agrees with the driver. Two links make that chain: the reference is
// the driver's lighting, and no mutant of a right shader both passes and looks different.
#include "shaders.h"

#include "lab/base/text.h"
#include "lab/check/random_scene.h"
#include "lab/check/reference.h"
#include "lab/gl/mesh_buffer.h"
#include "lab/glsl/pair.h"
#include "lab/inputs/light_state.h"
#include "lab/mesh/shapes.h"
#include "tests/support/gl.h"
#include "tests/support/random_lighting.h"

#include <regex>

namespace {

TEST(Promise, TheReferenceIsTheDriversFixedFunction) {
    Dice dice;
    int compared = 0;
    for (int number = 0; number < 60; ++number) {
        Trial trial = randomScene(number, {0, 1, 2, 3, 4, 5, 6, 7});
        Lighting &lighting = trial.lighting;
        lighting.enabled = 8;
        lighting.localViewer = number % 2 == 0;
        // Mesa 22 itself gets cones and attenuation wrong at a shininess of exactly 0.
        lighting.material.shininess = std::max(lighting.material.shininess, 0.001F);

        // One vertex for each pixel, seen through a projection that puts it there.
        constexpr int side = 12;
        std::vector<SurfacePoint> points(side * side);
        for (SurfacePoint &point : points)
            point = {true, stageCentre + dice.vector(-3, 3), glm::normalize(dice.vector(-1, 1))};
        const Picture driver = drawnWithGl(side, side, [&] {
            glLoadIdentity();
            applyLighting(lighting);
            glEnable(GL_LIGHTING);
            glMatrixMode(GL_PROJECTION);
            for (int i = 0; i < side * side; ++i) {
                const glm::vec3 &at = points[i].position;
                glViewport(i % side, side - 1 - i / side, 1, 1);
                glLoadIdentity();
                glTranslatef(-at.x, -at.y, -at.z);
                glBegin(GL_POINTS);
                glNormal3fv(&points[i].normal.x);
                glVertex3fv(&at.x);
                glEnd();
            }
        });
        const Expectation expected =
            specified(trial, lighting.localViewer ? Highlight::BlinnLocal : Highlight::Blinn);
        for (size_t i = 0; i < points.size(); ++i)
            if (std::optional<glm::vec3> color = referenceColor(points[i], expected)) {
                color = glm::min(*color, 1.0F);
                ASSERT_TRUE(near(driver.pixels[i], {color->r, color->g, color->b}, 2))
                    << "scene " << number;
                compared +=
                    driver.pixels[i] != Rgb{} && driver.pixels[i] != Rgb{255, 255, 255} ? 1 : 0;
            }
    }
    EXPECT_GT(compared, 6000);
}

// Each pattern is replaced at each place where it matches, one place at a time.
std::vector<Submission> mutants() {
    const std::string value = R"((\n +(?:float|vec3) \w+ = )([^;]+);)",
                      loopLine = R"(\n {8}[^ }][^\n]*[;}](?=\n))";
    const std::pair<std::string, Words> mutations[] = {
        {R"(normalize\()", {"("}},
        {R"(max\((NdotL|dot\(N, normalize\(L \+ V\)\)), 0\.0\))", {"$1", "abs($1)"}},
        {R"(\[i\])", {"[0]", "[i / 2 * 2]"}},
        {R"(\b(N|L|P)\b(?! =))", {"V", "abs($1)"}},
        {R"(\.(ambient|specular)\.)", {".diffuse."}},
        {R"(gl_Front(?=Material))", {"gl_Back"}},
        {R"( - )", {" + "}},
        {R"( <= )", {" < "}},
        {R"((for [^\n]*\n(?:[^\n]*\n){2}) +(float fade = 1\.0;))", {"$2 $1"}},
        {R"((for [^\n]*\n(?:[^\n]*\n)*?) +(float|vec3) (shine|ambient|diffuse|specular) = (?=[^;]*;\n +(if|sum)))",
         {"$2 $3 = $2(0.0); $1 if (NdotL > 0.0) $3 = "}},
        {value, {"$1min($2, 1.0);", "$1abs($2);", "$1min($2, 10.0);"}},
        {loopLine,
         {"", "$& if (at.w == 0.0) break;", "$& if (fade == 0.0) break;",
          "$& if (dot(N, L) < 0.0) continue;", "$& fade = min(fade, 1.0);",
          "$& if (sum.r > 1.0) break;"}}};
    const std::string &text = Submission::lighting;
    std::vector<Submission> all;
    for (const auto &[pattern, changes] : mutations) {
        const std::regex places(pattern);
        for (std::sregex_iterator at(text.begin(), text.end(), places), end; at != end; ++at)
            for (const std::string &change : changes)
                all.push_back({std::to_string(all.size()),
                               {{text, text.substr(0, at->position()) + at->format(change) +
                                           at->suffix().str()}}});
    }
    return all;
}

std::vector<Picture> picturesOf(const Submission &submission, int scenes) {
    const Folder folder;
    const fs::path home = submission.writeIn(folder);
    std::optional<Pair> pair;
    std::vector<Picture> pictures;
    pictures.reserve(scenes);
    Dice dice;
    for (int scene = 0; scene < scenes; ++scene)
        pictures.push_back(drawnWithGl(32, 32, [&] {
            if (!pair) pair.emplace(readPair({home / "a.vert", home / "a.frag"}));
            Lighting lighting = randomLighting(dice, 3);
            lighting.backMaterial = randomLighting(dice, 1).material;
            lighting.material.shininess =
                std::max(lighting.material.shininess / float(1 + scene % 30), 1.0F);
            applyLighting(lighting);
            pair->perPixel().bind();
            glRotatef(dice.between(0, 360), 1, 2, 3);
            glScalef(dice.between(0.6, 1.1), 1, dice.between(0.6, 1.1));
            MeshBuffer(shapeMesh(scene % 2 == 0 ? "sphere" : "torus", 8)).draw();
        }));
    return pictures;
}

TEST(Promise, EveryMutantThatLooksDifferentFailsARow) {
    const size_t step = isSlowDriver() ? 23 : 1;
    std::vector<Submission> chosen;
    const std::vector<Submission> all = mutants();
    for (size_t i = 0; i < all.size(); i += step) chosen.push_back(all[i]);
    const std::vector<Marks> marks = marksOf(chosen);

    constexpr int scenes = 200;
    const std::vector<Picture> right = picturesOf({"right", {}}, scenes);
    size_t caught = 0;
    for (size_t i = 0; i < chosen.size(); ++i) {
        if (!rowsMarked(marks[i], "fail or absent").empty()) {
            caught += marks[i].at("compiles") == "pass" ? 1 : 0;
            continue;
        }
        EXPECT_EQ(rowsMarked(marks[i], "skipped"), "") << marks[i].at("reason");
        const std::vector<Picture> pictures = picturesOf(chosen[i], scenes);
        int differing = 0;
        for (int scene = 0; scene < scenes; ++scene)
            differing += countDiffering(pictures[scene], right[scene], 6) > 2 ? 1 : 0;
        EXPECT_EQ(differing, 0) << chosen[i].edits[0].second;
    }
    EXPECT_GT(caught, chosen.size() / 2);
    std::cout << chosen.size() << " mutants, of which " << caught << " compile and fail\n";
}

} // namespace
