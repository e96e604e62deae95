// Shaders in other dialects than the lessons'.
#include "lab.h"
#include "styled_pair.h"

namespace {

const std::string scene = "--lesson highlight --local-viewer --angle 20 --orbit 30,10 ";

TEST(Dialect, EveryViewAndToolWorksInEach) {
    for (const StyledPair::Dialect dialect :
         {StyledPair::Blocks410, StyledPair::WebGl1, StyledPair::Es300}) {
        const Folder folder;
        const std::string pair = StyledPair{dialect}.writeIn(folder);
        for (const std::string options :
             {"--view wipe --wireframe --show-normals", "--view side-by-side --shading fixed"})
            EXPECT_TRUE(match(render(scene + pair + options), render(scene + options), 3, 12))
                << dialect << options;
        auto own = probe("90,70 " + scene + pair), lesson = probe("90,70 " + scene);
        for (const char *line : {"position (eye)", "normal", "per-pixel", "per-vertex", "fixed"})
            for (size_t i = 0; i < 3; ++i)
                EXPECT_NEAR(own[line].at(i), lesson[line].at(i), line[1] == 'o' ? 0.002 : 1)
                    << line;
    }
}

TEST(Dialect, MediumpIsFullPrecision) {
    const Folder folder;
    const std::string options = scene + "--shininess 128 --detail 64 ";
    EXPECT_TRUE(
        match(render(options + StyledPair{StyledPair::Es300}.writeIn(folder)), render(options), 1));
}

TEST(Dialect, ThreeJsDeclaresItsOwnInputs) {
    const Folder folder;
    folder.write("a.vert", R"(varying vec3 n, p;
void main() { n = normalMatrix * normal; p = vec3(modelViewMatrix * vec4(position, 1.0)); gl_Position = projectionMatrix * vec4(p, 1.0); })");
    folder.write("a.frag", R"(varying vec3 n, p; uniform vec3 lightPosition, diffuseColor;
void main() { gl_FragColor = vec4(diffuseColor * max(dot(normalize(n), normalize(vec3(viewMatrix * vec4(lightPosition, 1.0)) - p)), 0.0), 1.0); })");
    for (const std::string mode : {"per-pixel", "per-vertex"}) {
        const std::string options = scene + "--terms diffuse --shading " + mode;
        EXPECT_TRUE(
            match(render(options + " --shader " + folder.path().string()), render(options), 2));
    }
}

TEST(Dialect, UniformBlocksAndLocatedVaryingsWork) {
    const Folder folder;
    folder.write("a.vert", R"(#version 420
layout(std140, binding = 0) uniform Matrices { mat4 model, view; layout(column_major) mat4 projection; };
layout(location = 2) in vec4 vertex;
layout(location = 0) in vec4 normal;
layout(location = 3) out vec4 sent;
out gl_PerVertex { vec4 gl_Position; };
void main() { sent = model * normal; gl_Position = projection * view * model * vertex; })");
    folder.write("a.frag", R"(#version 420
uniform Light { vec4 direction; vec3 color; } key;
uniform vec3 color;
layout(location = 3) in vec4 received;
layout(location = 1) out vec4 other;
layout(location = 0) out vec3 normal;
void main() { other = vec4(1.0); normal = key.color * color * max(dot(normalize(received), -key.direction), 0.0); })");
    const auto drawn = [&](const std::string &options) { // softpipe stops at GLSL 3.30
        const Outcome outcome = run(words("env GALLIUM_DRIVER=llvmpipe") +
                                    lab("render " + folder / "a.png --size 160x160 " + options));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return readPng(folder / "a.png");
    };
    for (const std::string mode : {"per-pixel", "per-vertex"}) {
        const std::string options =
            scene + "--terms diffuse --light 1,2,3,0 --wireframe --shading " + mode;
        EXPECT_TRUE(
            match(drawn(options + " --shader " + folder.path().string()), drawn(options), 2, 10));
    }
}

TEST(Dialect, IncludesKeepTheirLinesAndReload) {
    const Folder folder;
    const std::string options =
        "--model plane" +
        ownPair(folder,
                "#include \"parts/paint.glsl\"\n#include \"parts/paint.glsl\"\n#if 0\n#include "
                "\"absent.glsl\"\n#endif\nvoid main() { gl_FragColor = paint(); }");
    const auto writeTint = [&](const std::string &color) {
        folder.write("parts/tint.glsl",
                     "\uFEFF// A colour\r\nconst vec4 tint = vec4(" + color + ", 1);");
    };
    folder.write("parts/paint.glsl",
                 "#pragma once\n#include \"tint.glsl\"\nvec4 paint() { return tint; }");
    EXPECT_TRUE(has(refusal(options), "parts/paint.glsl:2: "));
    writeTint("oops");
    EXPECT_TRUE(has(refusal(options), "tint.glsl:2: error"));
    writeTint("0, 1, 0");
    EXPECT_EQ(render(options + "--shading per-vertex").at(80, 80), (Rgb{0, 255, 0}));

    const App app(lab("--paused --size 160x160 " + options));
    EXPECT_EQ(app.press("h").at(80, 80), (Rgb{0, 255, 0}));
    writeTint("0, 0, 1");
    EXPECT_TRUE(eventually([&] { return app.picture().at(80, 80) == Rgb{0, 0, 255}; }));
    folder.write("own.frag", "#include \"parts/paint.glsl\"\n\nvoid main() { oops; }");
    EXPECT_TRUE(eventually([&] { return has(app.err(), "own.frag:3: error"); }));
}

TEST(Dialect, ASubmissionCannotIncludeSomeoneElses) {
    const Folder folder;
    folder.write("amy/a.frag", contentsOf(project("shader.frag")));
    folder.write("bob/a.vert", contentsOf(project("shader.vert")));
    folder.write("bob/a.frag", "#include \"../amy/a.frag\"");
    EXPECT_TRUE(has(run(lab("check " + folder / "bob")).out, "outside this pair's folder"));
    EXPECT_GT(render("--shader " + folder / "bob").lit(), 1000);
}

TEST(Dialect, ErrorsKeepTheAuthorsLinesAndGiveThePortableSpelling) {
    for (int dialect = 0; dialect < StyledPair::DialectCount; ++dialect) {
        const Folder folder;
        StyledPair pair{StyledPair::Dialect(dialect)};
        pair.edits = {{"vec3($MODEL * vec4($POSITION, 1.0))", "$MODEL * vec4($POSITION, 1.0)"}};
        const std::string message = refusal(pair.writeIn(folder));
        EXPECT_TRUE(has(message, dialect == StyledPair::WebGl1 ? "own.vert:6: " : "own.vert:7: "));
        EXPECT_TRUE(has(message, "write vec3(...) round the value"));
    }
    const Folder folder;
    StyledPair strict{StyledPair::Es300};
    strict.edits = {{"max(dot(N, L), 0.0)", "1 * max(dot(N, L), 0.0)"}};
    EXPECT_TRUE(has(refusal(strict.writeIn(folder)), "write a whole number as 2.0"));
}

TEST(Dialect, OneThatTheDriverLacksIsNamed) {
    const Folder folder;
    const auto onGlsl = [&](const std::string &version, const StyledPair &pair) {
        return run(words("env MESA_GL_VERSION_OVERRIDE=" + version) +
                   lab("render " + folder / "a.png" + pair.writeIn(folder)));
    };
    const std::string old = "2.1 MESA_GLSL_VERSION_OVERRIDE=120",
                      newer = "3.3COMPAT MESA_GLSL_VERSION_OVERRIDE=330";
    const Outcome refused = onGlsl(old, {StyledPair::Es300});
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(has(refused.err, "own.vert is GLSL ES 3.00, and this driver stops at GLSL 1.20"));
    EXPECT_EQ(onGlsl(old, {StyledPair::WebGl1}).status, 0);
    const Outcome lowered = onGlsl(newer, {StyledPair::Blocks410});
    EXPECT_EQ(lowered.status, 0);
    EXPECT_TRUE(
        has(lowered.err, "GLSL 4.10, and this driver stops at GLSL 3.30, so it runs as that"));
    EXPECT_EQ(run(words("env MESA_GL_VERSION_OVERRIDE=" + old) +
                  lab("check --time-limit 200 --require diffuse shader.vert"))
                  .status,
              0);
    EXPECT_TRUE(has(refusal(ownPair(folder, "layout(set = 0) uniform sampler2D t;")), "Vulkan"));
}

} // namespace
