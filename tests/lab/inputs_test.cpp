// Finding a pair's inputs. The oracle is the whole-equation lesson, which the driver holds to
// account.
#include "lab.h"
#include "styled_pair.h"

#include "lab/base/text.h"
#include "lab/inputs/matrix_names.h"
#include "lab/inputs/roles.h"
#include "lab/inputs/vocabulary.h"
#include "lab/inputs/words.h"

namespace {

const std::string scene = "--lesson highlight --local-viewer --model torus --detail 12 --angle 35 "
                          "--scale 1,0.7,1.2 --orbit "
                          "60,25 --light-color 0.9,0.8,0.7 --specular 0.6 --size 96x96 ";
const std::string lamp = "--light 5,3,1,1 ", sun = "--light 5,3,1,0 ";

// The pair's own files are shown on a failure.
testing::AssertionResult drawsTheLesson(const StyledPair &pair, const std::string &options,
                                        const std::string &flags = "") {
    const Folder folder;
    const Picture own = render(scene + options + pair.writeIn(folder) + flags);
    testing::AssertionResult result = match(own, render(scene + options), 3, 3);
    if (!result)
        result << contentsOf(folder / "own.vert") << contentsOf(folder / "own.frag")
               << run(lab("inputs " + folder.path().string())).out;
    return result;
}

StyledPair edited(const std::vector<std::pair<std::string, std::string>> &edits,
                  bool inEyeSpace = false) {
    StyledPair pair;
    pair.edits = edits;
    pair.inEyeSpace = inEyeSpace;
    return pair;
}

TEST(Inputs, NamesDialectAndSpaceDoNotChangeThePicture) {
    std::mt19937 random(12);
    for (int round = 0; round < 32; ++round) {
        const StyledPair pair = StyledPair::random(random);
        const std::string light = pair.wantsDirection || round % 3 == 0 ? sun : lamp;
        EXPECT_TRUE(drawsTheLesson(pair, light + (round % 2 == 0 ? "" : "--shading per-vertex ")));
    }
}

TEST(Inputs, ArraysOfLightsHaveCountsAttenuationAndCones) {
    const std::string lights = R"(
struct Lamp { vec4 position; vec3 direction, ambient, diffuse, specular; float constant, linear, quadratic, cutOff; };
struct Stuff { vec3 ambient, diffuse, specular; float shininess; };
uniform Lamp lights[4]; uniform Stuff material; uniform int numLights;
void main() {
    vec3 N = normalize(facing), sum = vec3(0.0);
    for (int i = 0; i < numLights; ++i) {
        vec3 L = lights[i].position.xyz - place * lights[i].position.w;
        float d = length(L), fade = 1.0 / (lights[i].constant + lights[i].linear * d + lights[i].quadratic * d * d);
        L /= d;
        if (dot(L, normalize(-lights[i].direction)) < EDGE) continue;
        float lambert = max(dot(N, L), 0.0);
        float gleam = lambert > 0.0 ? pow(max(dot(N, normalize(L + normalize($EYE - place))), 0.0), material.shininess) : 0.0;
        sum += fade * (lights[i].ambient * material.ambient + lights[i].diffuse * material.diffuse * lambert + lights[i].specular * material.specular * gleam);
    }
    result = vec4(sum, 1.0);
}
void unused() {
    vec3 N)";
    for (const char *edge : {"lights[i].cutOff", "cos(radians(lights[i].cutOff))"})
        for (const std::string &options :
             {lamp + "--lights 3 --spot 17 --attenuation 0.6,0.1,0.01 ", sun + "--lights 2 "})
            EXPECT_TRUE(drawsTheLesson(
                edited({{"void main() {\n    vec3 N", replaced(lights, "EDGE", edge)}}), options));
}

TEST(Inputs, EachKindOfLightGoesToItsOwnSlot) {
    const StyledPair pair =
        edited({{"uniform float $EXPONENT;\nvoid main() {",
                 "uniform float $EXPONENT;\nuniform vec3 dirLightDirection, dirLightColor, "
                 "pointLightPos, pointLightColor;\nvec3 shade(vec3 toward, vec3 shine) {"},
                {"$LIGHT - INPUT(place)", "toward"},
                {"result = vec4($LIGHTCOLOR", "return vec3(shine"},
                {"gleam), 1.0);\n}",
                 "gleam));\n}\nvoid main() { result = vec4(shade(-dirLightDirection, "
                 "dirLightColor) + shade(pointLightPos - place, pointLightColor), 1.0); }"}});
    for (const std::string &light : {lamp, sun}) EXPECT_TRUE(drawsTheLesson(pair, light));
}

TEST(Inputs, WhatOnlyTheHostKnewIsFoundByTrial) {
    const std::string place = "$PROJECTION * $VIEW * $MODEL * vec4($POSITION, 1.0)",
                      sum = "vec4($LIGHTCOLOR *";
    const std::string exponent = "uniform float $EXPONENT;";
    const StyledPair pairs[] = {
        edited({{"$MODEL", "first"}, {"$VIEW", "third"}, {"$PROJECTION", "last"}}),
        edited({{place, "vec4($POSITION, 1.0) * $MODEL * $VIEW * $PROJECTION"},
                {"$MODEL * vec4($POSITION, 1.0))", "vec4($POSITION, 1.0) * $MODEL)"},
                {"$NORMALS * $NORMAL", "$NORMAL * $NORMALS"}}),
        edited({{"$PROJECTION", "cameraToView"}}),
        edited({{", $VIEW,", ","}, {"* $VIEW ", ""}}),
        edited({{", $PROJECTION;", ";"}, {"$PROJECTION * ", ""}}),
        edited({{exponent, exponent + "uniform int style;"},
                {"= max(dot(N, L), 0.0)", "= style == 2 ? max(dot(N, L), 0.0) : 0.0"}}),
        edited({{sum, "vec4($LIGHTCOLOR / 255.0 *"}})};
    for (const StyledPair &pair : pairs) EXPECT_TRUE(drawsTheLesson(pair, lamp));
}

TEST(Inputs, ALightThatFadesStillLightsTheDefaultScene) {
    const Folder folder;
    const std::string fading =
        edited({{"float lambert = ",
                 "float d = distance($LIGHT, place); float lambert = 1.0 / (1.0 + 0.1 * d) * "}})
            .writeIn(folder);
    EXPECT_GT(render(fading + "--model sphere --detail 32").at(80, 55)[0], 120);
}

TEST(Inputs, UniformsCompleteWhatBuiltInStateGives) {
    const Folder folder;
    const std::string pair = ownPair(folder, "uniform vec3 Ka; void main() { gl_FragColor = "
                                             "vec4(Ka * gl_LightSource[0].ambient.rgb, 1.0); }");
    EXPECT_TRUE(match(render(scene + pair), render(scene + "--terms ambient"), 1));
}

TEST(Inputs, MapsAndFogAreNeutral) {
    const StyledPair pair = edited(
        {{"in vec3 $POSITION,",
          "in vec3 aTangent; in vec2 aUV; out vec3 along; out vec2 uv; out vec4 shadowed; uniform "
          "mat4 lightSpaceMatrix;\nin vec3 $POSITION,"},
         {"    gl_Position", "    along = mat3($MODEL) * aTangent; uv = aUV; shadowed = "
                             "lightSpaceMatrix * vec4(place, 1.0);\n    gl_Position"},
         {"uniform float $EXPONENT;",
          "in vec3 along; in vec2 uv; in vec4 shadowed;\nuniform sampler2D normalMap, specularMap, "
          "emissionMap; uniform sampler2DShadow shadowMap; uniform samplerCube skybox;\nuniform "
          "float $EXPONENT, fogDensity; uniform vec3 fogColor;"},
         {"vec3 L =", "N = mat3(normalize(along), cross(N, normalize(along)), N) * "
                      "(texture(normalMap, uv).xyz * 2.0 - 1.0);\nvec3 L ="},
         {"max(dot(N, L), 0.0)",
          "max(dot(N, L), 0.0) * texture(shadowMap, shadowed.xyz / shadowed.w)"},
         {"* gleam), 1.0);", "* gleam * texture(specularMap, uv).r) + texture(emissionMap, uv).rgb "
                             "+ 0.3 * texture(skybox, N).rgb, 1.0);\nresult.rgb = mix(fogColor, "
                             "result.rgb, exp(-fogDensity * length(place)));"}});
    for (const std::string mode : {"per-pixel ", "per-vertex "})
        EXPECT_TRUE(drawsTheLesson(pair, lamp + "--shading " + mode));
    const Folder folder;
    EXPECT_TRUE(
        near(render("--model plane" +
                    ownPair(folder, "void main() { gl_FragColor = vec4(0.5 * min((gl_Fog.end - "
                                    "5.0) * gl_Fog.scale, 1.0) * exp(-gl_Fog.density)); }"))
                 .at(80, 80),
             {0.5, 0.5, 0.5}));
}

TEST(Inputs, TangentsColoursTexturesAndResolutionAreFed) {
    const Folder folder;
    const auto painted = [&](const std::string &value, const std::string &options = "") {
        return render(
            "--model plane --detail 2 " + options +
            ownPair(folder,
                    "varying vec3 v; varying vec2 uv; uniform vec2 u_resolution; uniform sampler2D "
                    "t;\nvoid main() { gl_FragColor = vec4(" +
                        value + ", 1.0); }",
                    "attribute vec3 a_color, a_position, a_tangent, a_binormal; attribute vec2 "
                    "a_uv; uniform mat4 mvp; varying vec3 v; varying vec2 uv;\n"
                    "void main() { v = 0.5 * a_color + 0.2 * a_tangent + 0.4 * a_binormal; uv = "
                    "a_uv; gl_Position = mvp * vec4(a_position, 1.0); }"));
    };
    EXPECT_TRUE(near(painted("v", "--color 0,0,1").at(80, 80), {0.2, 0.4, 0.5}));
    EXPECT_TRUE(near(painted("gl_FragCoord.xy / u_resolution, 0.0").at(40, 40),
                     {40.5 / 160, 119.5 / 160, 0}));
    const Folder builtIn;
    const Picture expected =
        render("--model plane" + ownPair(builtIn, "uniform sampler2D t; void main() { gl_FragColor "
                                                  "= texture2D(t, gl_TexCoord[0].st); }"));
    for (const std::string mode : {"per-pixel", "per-vertex"})
        EXPECT_TRUE(match(painted("texture2D(t, uv).rgb", "--shading " + mode), expected, 2));
}

TEST(Inputs, FindingThemNeverRepairsABug) {
    const std::string normal = "$NORMALS * $NORMAL";
    const StyledPair wrong[] = {
        edited({{"$LIGHT - INPUT(place)", "INPUT(place) - $LIGHT"}}),
        edited({{"$LIGHT - INPUT(place)", "INPUT(place) - $LIGHT"}}, true),
        edited({{normal, "$NORMAL"}}),
        edited({{"vec4($LIGHTCOLOR *", "vec4(0.15 * $LIGHTCOLOR *"}}),
        edited({{normal, "$NORMAL * $NORMALS"}}),
        edited({{normal, "mat3($VIEW) * " + normal}}),
        edited({{"$EYE - INPUT(place)", "-INPUT(place)"}}),
        edited({{"vec3($MODEL * vec4($POSITION, 1.0))", "$POSITION"}}),
        edited({{"$PROJECTION * $VIEW * $MODEL", "$MODEL * $VIEW * $PROJECTION"}}),
        edited({{"$PROJECTION * $VIEW * $MODEL", "$PROJECTION * $MODEL"}}),
        edited({{"$PROJECTION * $VIEW * $MODEL", "$PROJECTION * $VIEW"}})};
    const Picture right = render(scene + lamp);
    for (const StyledPair &pair : wrong) {
        const Folder folder;
        EXPECT_GT(countDiffering(render(scene + lamp + pair.writeIn(folder)), right, 12), 60)
            << pair.edits[0].second;
    }
}

TEST(Inputs, AMatrixsNameSaysItsProduct) {
    const std::pair<const char *, const char *> cases[] = {
        {"invView", "view-inverse"},
        {"invMatrix", "model-inverse"},
        {"u_ModelInvTr", "normal-matrix:world"},
        {"MVit", "normal-matrix:eye"},
        {"m_proj", "projection"},
        {"viewToWorld", "view-inverse"},
        {"vertex_world_to_clip", "view-projection"},
        {"gWVP", "model-view-projection"},
        {"vTrans", "view"},
        {"lightSpaceMatrix", "no-shadow"},
        {"textureMatrix", "identity"}};
    for (const auto &[name, role] : cases) {
        const Variable matrix{
            name, false, GL_FLOAT_MAT4, "mat4", Variable::Matrix, std::vector<float>(16)};
        EXPECT_EQ(rolesForMatrix(matrix, meaningOf(matrix, "")), role) << name;
    }
}

TEST(Inputs, TheCommandListsEachRoleAndWhy) {
    const Folder folder;
    edited({{"uniform float $EXPONENT;", "uniform float $EXPONENT, wobble = 0.25, spare = 2.0;"},
            {"* gleam)", "* gleam * wobble * spare)"}},
           true)
        .writeIn(folder);
    const Outcome outcome = run(
        lab("inputs " + folder.path().string() + " --uniform spare=4 --bind objectColor=emission"));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const std::string text = joined(words(replaced(outcome.out, "\n", " | ")), " ");
    for (const char *line :
         {"own.vert and own.frag: GLSL 3.30 |", "| aPos attribute vec3 position name |",
          "| normalMatrix uniform mat4 normal-matrix:eye name, and a trial",
          "| wobble uniform float none = 0.25 no role fits |",
          "| spare uniform float = 4 --uniform |", "| objectColor uniform vec3 emission --bind |"})
        EXPECT_TRUE(has(text, line));
}

TEST(Inputs, BindAndUniformOverrule) {
    const StyledPair misnamed = edited({{"$LIGHTCOLOR", "fogColor"}, {"$LIGHT", "cameraPos"}});
    EXPECT_FALSE(drawsTheLesson(misnamed, lamp));
    EXPECT_TRUE(drawsTheLesson(misnamed, lamp,
                               "--bind cameraPos=light-position --bind fogColor=light-color"));
    EXPECT_TRUE(drawsTheLesson(misnamed, lamp,
                               "--bind cameraPos=LIGHT-POSITION:world:0 --bind "
                               "fogColor=light-color --shininess 3 --uniform shininess=24"));
    EXPECT_TRUE(
        drawsTheLesson(edited({{"$LIGHT - INPUT(place)", "vec3(model * vec4($LIGHT, 1.0)) - place"},
                               {"out vec4 result;", "out vec4 result; uniform mat4 model;"}}),
                       lamp, "--bind lightPos=light-position:object"));

    // No trial could find this switch, and the direction's sign shows only once it is set.
    StyledPair locked =
        edited({{"uniform float $EXPONENT;", "uniform float $EXPONENT; uniform int key;"},
                {"= max(dot(N, L), 0.0)", "= key == 42 ? max(dot(N, L), 0.0) : 0.0"}});
    locked.wantsDirection = locked.directionPointsAway = true;
    EXPECT_TRUE(drawsTheLesson(locked, sun, "--uniform key=42"));

    const Folder folder;
    const std::string pair = StyledPair().writeIn(folder);
    EXPECT_TRUE(
        has(refusal(pair + "--bind lightPos=lamp"), "light-position, to-light, from-light"));
    EXPECT_TRUE(
        has(refusal(pair + "--bind lightPos=normal"), "a uniform vec3 cannot take that role"));
    EXPECT_TRUE(has(refusal(pair + "--bind nothing=color"),
                    "--bind nothing: the shader has no such input"));
}

TEST(Inputs, TheWindowDrivesListsAndPrintsThem) {
    const Folder folder;
    const std::string pair = StyledPair().writeIn(folder) + "--bind objectColor=color ";
    const App app(
        lab("--paused --samples 1 --lesson highlight --local-viewer --size 700x500" + pair));
    const Picture plain = app.settled();
    EXPECT_GT(countDiffering(app.press("i").part(0, 0, 350, 300), plain.part(0, 0, 350, 300)),
              3000);
    const Picture moved = app.act(
        "key h keydown ctrl mousemove 400 300 mousedown 1 mousemove 330 330 mouseup 1 keyup ctrl");
    app.press("c");
    const std::string command = app.out().substr(std::string("teapot-lab").size());
    EXPECT_TRUE(has(command, "--bind objectColor=color"));
    const size_t light = command.find("--light ");
    EXPECT_TRUE(match(moved,
                      render("--lesson highlight --local-viewer --size 700x500 " +
                             command.substr(light, command.find(' ', light + 8) - light)),
                      3, 10));
    EXPECT_EQ(app.err(), "");
}

TEST(Inputs, TheTableNamesOnlyRolesThatExistAndTheManualListsThem) {
    for (const NamingRule &rule : namingRules)
        for (const std::string &name : words(rule.roles))
            EXPECT_TRUE(name == "term" || name == "none" || roleNamed(name) != nullptr) << name;
    const std::string manual = contentsOf(project("docs/inputs.md"));
    for (const Role &role : roles())
        EXPECT_TRUE(has(role.name, "-inverse") ||
                    manual.find("`" + role.name + "`") != std::string::npos)
            << role.name;
}

} // namespace
