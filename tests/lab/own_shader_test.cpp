// --shader: uniforms, the per-vertex toggle, errors and warnings.
#include "lab.h"

namespace {

std::string painting(const std::string &declarations, const std::string &color) {
    return declarations + "\nvoid main() { gl_FragColor = vec4(" + color + ", 1.0); }\n";
}

std::string warningsFor(const std::string &frag, const std::string &vert) {
    const Folder folder;
    return run(lab("render " + folder / "a.png --size 64x64" + ownPair(folder, frag, vert))).err;
}

TEST(OwnShader, GetsTheNamedUniforms) {
    const Folder folder;
    const auto colorOf = [&](const std::string &declarations, const std::string &color,
                             const std::string &options) {
        return render("--model plane" + ownPair(folder, painting(declarations, color)) + options)
            .at(80, 80);
    };
    EXPECT_TRUE(
        near(colorOf("uniform vec3 lightPos;", "lightPos / 2.0", "--lesson phong"), {0.6, 0.5, 1}));
    EXPECT_TRUE(
        near(colorOf("uniform vec3 viewPos;", "viewPos / 10.0", "--orbit 30,0"), {0.25, 0, 0.433}));
    EXPECT_TRUE(near(colorOf("uniform vec3 objectColor; uniform vec4 lightColor;",
                             "objectColor * lightColor.rgb * lightColor.a",
                             "--color 1,0.5,1 --light-color 0.2,1,0.6"),
                     {0.2, 0.5, 0.6}));
    EXPECT_TRUE(
        near(colorOf("uniform float time, shininess;", "time, shininess / 64.0, 0", "--time 0.25"),
             {0.25, 0.5, 0}));
    const std::string others = "uniform float a = 0.2; uniform ivec2 b; uniform bool c; uniform "
                               "float d[2]; uniform vec3 unused;";
    const std::string sum = "a + d[1], float(b.y) / 10.0, c";
    EXPECT_TRUE(near(colorOf(others, sum, ""), {0.2, 0, 0}));
    for (const std::string mode : {"per-pixel", "per-vertex"})
        EXPECT_TRUE(near(colorOf(others, sum,
                                 "--uniform a=0.5 --uniform b=1,3 --uniform c=true --uniform "
                                 "d[1]=0.1 --uniform unused=1,1,1 --shading " +
                                     mode),
                         {0.6, 0.3, 1}));
    const std::string pair = ownPair(folder, painting(others, sum));
    EXPECT_TRUE(has(refusal(pair + "--uniform e=1"), "no such scalar or vector uniform. It has "));
    EXPECT_TRUE(has(refusal(pair + "--uniform b=1"), "--uniform b takes 2"));
}

TEST(OwnShader, TheManualsWalkThroughWorks) {
    const std::string page = contentsOf(project("docs/own-shader.md")), fence = "```glsl\n";
    Words blocks;
    for (size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    const Folder mine;
    mine.write("light.vert", blocks.at(0));
    mine.write("light.frag",
               replaced(blocks.at(1), "    gl_FragColor", blocks.at(2) + "gl_FragColor"));
    EXPECT_TRUE(match(render("--lesson highlight --shader " + mine.path().string()),
                      render("--lesson highlight --local-viewer"), 1));
    const Folder modern;
    modern.write("light.vert", blocks.at(3));
    modern.write("light.frag", blocks.at(4));
    const std::string diffuse = "--lesson highlight --angle 30 --terms diffuse";
    EXPECT_TRUE(match(render(diffuse + " --shader " + modern.path().string()), render(diffuse), 1));
    EXPECT_EQ(run(lab("check --time-limit 200 --require diffuse,ambient,specular " +
                      mine.path().string()))
                  .status,
              0);
}

TEST(OwnShader, ALessonsFilesDrawTheLesson) {
    const Words files = {"--shader", project("lab/lessons/textured.frag"),
                         project("lab/lessons/eye-space.vert")};
    for (const std::string options : {"--lesson textured", "--lesson textured --view wipe"})
        EXPECT_TRUE(match(render(words(options) + files), render(options)));
}

TEST(OwnShader, PerVertexKeepsATextureSharp) {
    const Folder folder;
    const std::string texel = "texture2D(t, gl_TexCoord[0].st * 2.0).rgb";
    for (const std::string &color :
         {texel, "0.2 + 0.5 * gl_Color.rgb * " + texel, "min(" + texel + " * 1.5 + 0.1, 1.0)"}) {
        const std::string options =
            "--model plane --detail 1" + ownPair(folder, painting("uniform sampler2D t;", color));
        EXPECT_TRUE(match(render(options), render(options + "--shading per-vertex"), 2)) << color;
    }
}

TEST(OwnShader, Glsl110WithASecondaryColourRunsPerVertex) {
    const Folder folder;
    const std::string options =
        "--model plane" +
        ownPair(folder, "",
                "void main() { gl_FrontSecondaryColor = vec4(0.25); gl_TexCoord[0] = "
                "gl_MultiTexCoord0; gl_Position = ftransform(); }");
    for (const std::string color :
         {"gl_SecondaryColor.rgb",
          "gl_SecondaryColor.rgb + 0.5 * texture2D(t, gl_TexCoord[0].st).rgb"}) {
        folder.write(
            "own.frag",
            painting("#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform sampler2D t;",
                     color));
        EXPECT_TRUE(match(render(options), render(options + "--shading per-vertex"), 1)) << color;
    }
}

TEST(OwnShader, NamesInBothFilesDoNotClashPerVertex) {
    const Folder folder;
    const std::string options =
        "--model plane" + ownPair(folder,
                                  "float x = 0.25; float f() { return x; }\nvoid main() { "
                                  "gl_FragData[0] = vec4(f(), gl_Color.x, 0, 1); }",
                                  "float x = 0.25; float f() { x = 0.75; return x; }\nvoid main() "
                                  "{ gl_FrontColor = vec4(f()); gl_Position = ftransform(); }");
    EXPECT_TRUE(near(render(options + "--shading per-vertex").at(80, 80), {0.25, 0.75, 0}));
}

TEST(OwnShader, HowAShaderIsSpelledDoesNotChangeItPerVertex) {
    const Folder folder;
    const std::string vert =
        "varying vec3 n; vec3 g; float k = 2.0; struct S { int a; };\n"
        "void main() { S s; g = gl_Normal; n = gl_NormalMatrix * g; gl_Position = ftransform(); }";
    const auto pictureOf = [&](const std::string &frag) {
        return render("--model sphere --detail 5 --shading per-vertex" +
                      ownPair(folder, "varying vec3 n;\n" + frag, vert));
    };
    const Picture plain = pictureOf(painting("", "3.0 * n"));
    for (const std::string &frag :
         Words{painting("", "3.0 * (gl_FrontFacing ? n : -n)"),
               "void main() { gl_FragData[ 0 ] = vec4(3.0 * n, 1.0); }",
               "const int first = 0; void main() { gl_FragData[first] = vec4(3.0 * n, 1.0); }",
               painting("struct S { vec3 g, k[1]; } s; vec3 g;", "3.0 * (g = s.g = n)"),
               painting("uniform float k = 3.0;", "k * n"),
               painting("vec3 tripled = 3.0 * n;", "tripled"),
               painting("#define side 3.0\nvec3 sum = vec3(0.0);",
                        "sum += gl_FrontFacing ? side * n : n")})
        EXPECT_TRUE(match(pictureOf(frag), plain, 1)) << frag;
}

TEST(OwnShader, ARefusalLastsOnlyAsLongAsItsCause) {
    const Folder folder;
    const std::string options =
        "--shading per-vertex --model plane" +
        ownPair(folder, painting("uniform sampler2D t; uniform float time;",
                                 "pow(texture2D(t, gl_TexCoord[0].st).rgb, vec3(1.0 + time))"));
    EXPECT_TRUE(has(refusal(options + "--time 1"), "could not stay sharp"));
    const Picture expected = inWindow(options);
    const App app(lab("--paused --size 160x160 --samples 1 --time 1 " + options));
    app.settled();
    EXPECT_TRUE(match(app.press("h Home"), expected));
}

TEST(OwnShader, EscapeCodesDoNotReachTheTerminal) {
    const Folder folder;
    const std::string message = refusal(ownPair(folder, "#error \x1B[2J\x07gone\nvoid main() {}"));
    EXPECT_TRUE(has(message, "gone"));
    EXPECT_EQ(message.find_first_of("\x1B\x07"), std::string::npos);
}

TEST(OwnShader, WhatCannotRunPerVertexSaysWhy) {
    const Folder folder;
    const std::string sampler = "uniform sampler2D t; varying vec3 n;",
                      texel = "texture2D(t, gl_TexCoord[0].st).rgb";
    const std::pair<std::string, const char *> cases[] = {
        {"varying vec3 n;\nvoid main() { if (n.x > 0.5) discard; gl_FragColor = vec4(1); }",
         "own.frag:3: error: `discard'"},
        {painting("", "gl_FragCoord.xyz"), "gl_FragCoord"},
        {painting("varying vec3 n;", "fwidth(n)"), "fwidth"},
        {painting(sampler, "texture2DProj(t, n).rgb"), "texture2DProj"},
        {painting(sampler, "sqrt(" + texel + ")"), "could not stay sharp"},
        {painting(sampler, texel + ".bgr"), "could not stay sharp"},
        {painting(sampler, "0.5 * " + texel + " + 0.5 * texture2D(t, n.xy).rgb"),
         "could not stay sharp"}};
    for (const auto &[frag, reason] : cases) {
        const std::string options = ownPair(folder, frag);
        EXPECT_GT(render(options).lit(), 1000);
        EXPECT_TRUE(has(refusal(options + "--shading per-vertex"), reason));
    }
    EXPECT_TRUE(has(refusal("--view difference --shader " + folder.path().string()),
                    "cannot run per vertex"));
}

TEST(OwnShader, FilesAsPeopleSaveThemGiveTheSamePicture) {
    const Folder folder;
    const std::string frag = painting("varying vec3 n;", "1.0 - abs(n)");
    const std::string options = ownPair(folder, frag) + "--model torus --view wipe";
    const Picture clean = render(options);
    for (const std::string &text :
         {"\uFEFF" + replaced(frag, "\n", "\r\n"), replaced(frag, "\n", "\r"),
          replaced(frag, " ", "\u00A0"), replaced(frag, " ", "\xA0"),
          replaced(frag, ";", ";\u200B"), "/* \u00DCbung: main */\n#version 120\n" + frag,
          "// in C:\\gl\\\n" + frag}) {
        folder.write("own.frag", text);
        EXPECT_TRUE(match(render(options), clean)) << text;
    }
    folder.write("own.frag", replaced(frag, "-", "\u2013"));
    EXPECT_TRUE(has(refusal(options), "own.frag:2: non-ASCII character '\u2013'"));
}

TEST(OwnShader, AnErrorShowsItsFileLineAndSource) {
    const Folder folder;
    const std::string message =
        refusal(ownPair(folder, "/* a\n b */\nvoid main() {\n  gl_FragColor = oops;\n}"));
    EXPECT_TRUE(has(message, "own.frag:5: "));
    EXPECT_TRUE(has(message, "\n    gl_FragColor = oops;"));
    EXPECT_TRUE(has(refusal("--shading fixed" + ownPair(folder, "void Main() {}")),
                    "own.vert and own.frag do not link"));
    EXPECT_TRUE(has(refusal("--shader " + folder / "absent.vert"), "absent.vert: No such file"));
}

TEST(OwnShader, SilentFailuresAreExplained) {
    const std::string bare = "void main() { gl_Position = ftransform(); }",
                      white = painting("", "1, 1, 1");
    EXPECT_TRUE(has(warningsFor(painting("varying vec3 n;", "n"), "varying vec3 n;\n" + bare),
                    "own.frag:3: warning: the varying n is read here, but own.vert never writes"));
    EXPECT_TRUE(has(warningsFor(painting("", "gl_Color.rgb"), bare), "never writes gl_FrontColor"));
    EXPECT_TRUE(has(
        warningsFor(
            white,
            "void main() { gl_Position = gl_ModelViewMatrix * gl_ProjectionMatrix * gl_Vertex; }"),
        "nothing is drawn"));
    const std::string black = warningsFor(painting("uniform vec3 glaze;", "glaze"), bare);
    EXPECT_TRUE(has(black, "every pixel is black"));
    EXPECT_TRUE(has(
        black, "have no role, and are 0 until --bind, --uniform or the panel sets them: glaze"));
    EXPECT_EQ(warningsFor(painting("varying vec3 a, b;", "a + b"),
                          "varying vec3 a, b; void set(out vec3 v) { v = vec3(0.2); }\nvoid main() "
                          "{ a.xyz = gl_Normal; set(b); gl_Position = ftransform(); }"),
              "");
}

} // namespace
