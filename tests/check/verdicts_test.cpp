// Right shaders pass every row, and each fault fails its own.
#include "shaders.h"

#include "lab/check/verdict.h"

#include <set>

namespace {

using Edit = std::pair<std::string, std::string>;

const Edit localViewer = {"V = vec3(0.0, 0.0, 1.0)", "V = normalize(-P)"};
const Edit phong = {"dot(N, normalize(L + V))", "dot(reflect(-L, N), V)"};
const Edit paint = {"Kd = gl_FrontMaterial.diffuse.rgb", "Kd = paint.rgb"};
const Edit colorless = {"gl_LightSource[i].diffuse.rgb * Kd", "Kd"};
const Edit unnormalised = {"N = normalize(interpolated)", "N = interpolated"};
const Edit onlyDirections = {"if (at.w != 0.0)", "if (false)"},
           onlyPoints = {"if (at.w != 0.0)", "if (true)"};
const Edit oneLight = {"i < 3", "i < 1"}, leaking = {"if (NdotL <= 0.0) shine = 0.0;", ""};
const Edit constantAmbient = {"sum += gl_LightModel", "sum += 0.15 * Kd + gl_LightModel"};
const Edit objectNormals = {"gl_NormalMatrix * gl_Normal", "gl_Normal"};

struct Case {
    Submission submission;
    std::string fails, skips{}, absent{};
};

void expectVerdicts(const std::vector<Case> &cases) {
    std::vector<Submission> submissions;
    submissions.reserve(cases.size());
    for (const Case &each : cases) submissions.push_back(each.submission);
    const std::vector<Marks> marks = marksOf(submissions);
    for (size_t i = 0; i < cases.size(); ++i) {
        EXPECT_EQ(rowsMarked(marks[i], "fail"), cases[i].fails) << cases[i].submission.name;
        EXPECT_EQ(rowsMarked(marks[i], "absent"), cases[i].absent) << cases[i].submission.name;
        EXPECT_EQ(rowsMarked(marks[i], "skipped"), cases[i].skips) << cases[i].submission.name;
    }
}

TEST(Verdicts, RightWorkPassesHoweverItIsWritten) {
    expectVerdicts(
        {{{"textbook", {}}, ""},
         {{"eight lights", {{"i < 3", "i < gl_MaxLights"}, localViewer}}, ""},
         {{"phong", {phong, localViewer}}, ""},
         {{"phong at infinity", {phong}}, ""},
         {{"glColor",
           {paint,
            {"Ka = gl_FrontMaterial.ambient.rgb", "Ka = paint.rgb"},
            {"gl_FrontMaterial.diffuse.a", "paint.a"}}},
          ""},
         {{"products",
           {{"gl_LightSource[i].ambient.rgb * Ka", "gl_FrontLightProduct[i].ambient.rgb"},
            {"gl_LightSource[i].diffuse.rgb * Kd", "gl_FrontLightProduct[i].diffuse.rgb"},
            {"gl_FrontMaterial.emission.rgb", "gl_FrontLightModelProduct.sceneColor.rgb"},
            {"sum += gl_LightModel.ambient.rgb * Ka;", ""}}},
          ""},
         {{"halfVector for directions",
           {localViewer,
            {"normalize(L + V)",
             "at.w == 0.0 ? gl_LightSource[i].halfVector.xyz : normalize(L + V)"}}},
          ""},
         {{"textured",
           {{"varying vec4 vColor;", "varying vec4 vColor; uniform sampler2D image;"},
            {"gl_FragColor = shade", "gl_FragColor = texture2D(image, vPosition.xy) * shade"}}},
          ""},
         {{"normalised late",
           {{"normalize(gl_NormalMatrix * gl_Normal)", "gl_NormalMatrix * gl_Normal"},
            {"#version 120", "\uFEFF"},
            {"\n", "\r\n"}}},
          ""}});
}

std::string rowsAfter(Row row) {
    std::string names;
    for (size_t i = size_t(row) + 1; i < rowCount; ++i)
        names += (names.empty() ? "" : " ") + std::string(rowInfo[i].name);
    return names;
}

TEST(Verdicts, OneFaultFailsItsOwnRow) {
    const std::string needDiffuse = "light-color normal-matrix per-pixel renormalize directional "
                                    "point attenuation spot unlit-side lights";
    const std::string lambert = "Kd * max(NdotL, 0.0)";
    const std::vector<Case> cases = {
        {{"typo", {{"vec3 Ka", "vec3 ka"}}}, "compiles", rowsAfter(Row::Compiles)},
        {{"no main", {{"void main", "void Main"}}}, "compiles", rowsAfter(Row::Compiles)},
        {{"reversed",
          {{"gl_ProjectionMatrix * gl_ModelViewMatrix",
            "gl_ModelViewMatrix * gl_ProjectionMatrix"}}},
         "transform",
         rowsAfter(Row::Transform)},
        {{"flattened", {{"* gl_Vertex;\n}", "* gl_Vertex; gl_Position.z = 0.0;\n}"}}},
         "transform",
         rowsAfter(Row::Transform)},
        {{"half Lambert", {{lambert, "Kd * (NdotL * 0.5 + 0.5)"}}}, "diffuse", needDiffuse},
        {{"absolute", {{lambert, "Kd * abs(NdotL)"}}}, "diffuse", needDiffuse},
        {{"a little dim", {{lambert, "0.95 * " + lambert}}}, "diffuse"},
        {{"no material", {{lambert, "max(NdotL, 0.0)"}}}, "diffuse"},
        {{"colourless", {colorless}}, "", "", "light-color"},
        {{"colourless throughout", {colorless, {"gl_LightSource[i].specular.rgb * ", ""}}},
         "specular",
         "",
         "light-color"},
        {{"object normals", {objectNormals}}, "normal-matrix"},
        {{"modelview normals",
          {{"gl_NormalMatrix * gl_Normal", "mat3(gl_ModelViewMatrix) * gl_Normal"}}},
         "normal-matrix"},
        {{"moved normals",
          {{"gl_NormalMatrix * gl_Normal", "vec3(gl_ModelViewMatrix * vec4(gl_Normal, 1.0))"}}},
         "normal-matrix"},
        {{"transposed", {{"gl_NormalMatrix * gl_Normal", "gl_Normal * gl_NormalMatrix"}}},
         "normal-matrix"},
        {{"Gouraud", {perVertex}}, "per-pixel", "renormalize"},
        {{"Gouraud Phong", {perVertex, phong, localViewer}}, "per-pixel", "renormalize"},
        {{"short normals", {unnormalised}}, "renormalize"},
        {{"short Phong normals", {unnormalised, phong, localViewer}}, "renormalize"},
        {{"never normalised",
          {unnormalised,
           {"normalize(gl_NormalMatrix * gl_Normal)", "gl_NormalMatrix * gl_Normal"}}},
         "renormalize"},
        {{"short in the highlight",
          {{"dot(N, normalize(L + V))", "dot(interpolated, normalize(L + V))"}}},
         "renormalize"},
        {{"only points", {onlyPoints}}, "", "", "directional"},
        {{"long direction", {{"L = normalize(at.xyz);", "L = at.xyz;"}}}, "directional"},
        {{"turned direction",
          {{"L = normalize(at.xyz);", "L = normalize(gl_NormalMatrix * at.xyz);"}}},
         "directional"},
        {{"only directions", {onlyDirections}}, "", "spot", "point attenuation"},
        {{"object position",
          {{"vec3(gl_ModelViewMatrix * gl_Vertex)", "gl_Vertex.xyz"}, localViewer}},
         "point",
         "attenuation spot specular"},
        {{"L per vertex",
          {{"varying vec4 vColor;", "varying vec4 vColor; varying vec3 vL;"},
           {"gl_FrontColor =",
            "vL = normalize(gl_LightSource[0].position.xyz - vPosition); gl_FrontColor ="},
           {"L = normalize(at.xyz - P)", "L = normalize(i == 0 ? vL : at.xyz - P)"}}},
         "point"},
        {{"no fading", {{"fade = 1.0 / (", "fade = 1.0; d = ("}}}, "", "", "attenuation"},
        {{"no square", {{"* d * d", "* d"}}}, "attenuation"},
        {{"ambient unfaded",
          {{"if (gl_LightSource[i].spotCutoff",
            "float near = fade; if (gl_LightSource[i].spotCutoff"},
           {"(ambient + diffuse", "(ambient / near + diffuse"}}},
         "attenuation"},
        {{"own fall-off", {{"fade = 1.0 / (", "fade = 1.0 / (1.0 + 0.1 * d); d = ("}}},
         "attenuation"},
        {{"no cone", {{"spotCutoff <= 90.0", "spotCutoff < 0.0"}}}, "", "", "spot"},
        {{"hard cone", {{"pow(s, gl_LightSource[i].spotExponent)", "1.0"}}}, "spot"},
        {{"long axis",
          {{"normalize(gl_LightSource[i].spotDirection)", "gl_LightSource[i].spotDirection"}}},
         "spot"},
        {{"always a cone", {{"gl_LightSource[i].spotCutoff <= 90.0", "true"}}}, "spot"},
        {{"no ambient", {{"(ambient + diffuse", "(diffuse"}}}, "", "", "ambient"},
        {{"extra glow", {constantAmbient}}, "ambient"},
        {{"constant ambient", {{"gl_LightSource[i].ambient.rgb * Ka", "vec3(0.05)"}}}, "ambient"},
        {{"ambient from diffuse",
          {{"gl_LightSource[i].ambient.rgb * Ka", "0.1 * gl_LightSource[i].diffuse.rgb * Kd"}}},
         "ambient"},
        {{"ambient on the lit side",
          {{"(ambient + diffuse", "(ambient * step(0.0, NdotL) + diffuse"}}},
         "ambient"},
        {{"no scene ambient", {{"sum += gl_LightModel.ambient.rgb * Ka;", ""}}},
         "",
         "",
         "scene-ambient"},
        {{"default scene ambient", {{"gl_LightModel.ambient.rgb", "0.2"}}}, "scene-ambient"},
        {{"no emission", {{"gl_FrontMaterial.emission.rgb", "vec3(0.0)"}}}, "", "", "emission"},
        {{"tinted emission",
          {{"gl_FrontMaterial.emission.rgb", "gl_FrontMaterial.emission.rgb * Kd"}}},
         "emission"},
        {{"matt", {{" + specular)", ")"}}}, "", "", "specular unlit-side"},
        {{"fixed exponent", {{"gl_FrontMaterial.shininess", "14.0"}}}, "specular"},
        {{"always shiny",
          {{"gl_LightSource[i].specular.rgb * gl_FrontMaterial.specular.rgb", "vec3(0.5)"}}},
         "specular"},
        {{"tinted highlight",
          {{"gl_LightSource[i].specular.rgb * gl_FrontMaterial.specular.rgb",
            "0.5 * gl_LightSource[i].diffuse.rgb * Kd"},
           {"gl_FrontMaterial.shininess", "32.0"},
           phong,
           localViewer}},
         "specular"},
        {{"reflected backwards", {{"dot(N, normalize(L + V))", "dot(reflect(L, N), V)"}}},
         "specular",
         "unlit-side"},
        {{"halfVector for points", {{"normalize(L + V)", "gl_LightSource[i].halfVector.xyz"}}},
         "specular",
         "unlit-side"},
        {{"extra gleam", {{" + specular)", " + specular + 0.3 * shine)"}}},
         "specular",
         "unlit-side"},
        {{"leaking", {leaking}}, "unlit-side"},
        {{"leaking Phong", {leaking, phong, localViewer}}, "unlit-side"},
        {{"unclamped", {{lambert, "Kd * NdotL"}}}, "unlit-side"},
        {{"one light", {oneLight}}, "", "", "lights"},
        {{"two lights", {{"i < 3", "i < 2"}}}, "lights"},
        {{"wrong index", {{"gl_LightSource[i].specular", "gl_LightSource[0].specular"}}}, "lights"},
        {{"opaque", {{"gl_FrontMaterial.diffuse.a", "1.0"}}}, "", "", "alpha"},
        {{"lit alpha", {{"gl_FrontMaterial.diffuse.a", "gl_FrontMaterial.diffuse.a * N.z"}}},
         "alpha"}};
    expectVerdicts(cases);

    std::set<std::string> failed;
    for (const Case &each : cases)
        for (const std::string &rows : {each.fails, each.absent})
            if (words(rows).size() == 1) failed.insert(rows);
    EXPECT_EQ(failed.size(), rowCount);
}

TEST(Verdicts, AFaultThatOnlyRudeScenesShowFailsItsOwnRow) {
    const std::string gate = "if (NdotL <= 0.0) shine = 0.0;";
    expectVerdicts(
        {{{"break",
           {{gate,
             "if (NdotL <= 0.0) { sum += fade * gl_LightSource[i].ambient.rgb * Ka; break; }"}}},
          "lights"},
         {{"carried over",
           {{"vec3 V", "float shine = 0.0; vec3 V"},
            {"float shine = pow", "if (NdotL > 0.0) shine = pow"},
            {gate, ""}}},
          "lights"},
         {{"later lights unclamped", {{"max(NdotL, 0.0)", "(i == 0 ? max(NdotL, 0.0) : NdotL)"}}},
          "lights"},
         {{"fade carried over",
           {{"float fade = 1.0;", ""}, {"vec3 V", "float fade = 1.0; vec3 V"}}},
          "lights"},
         {{"never brighter", {{"float NdotL", "fade = min(fade, 1.0); float NdotL"}}},
          "attenuation"},
         {{"short range", {{"distance(at.xyz, P)", "min(distance(at.xyz, P), 20.0)"}}},
          "attenuation"},
         {{"narrow cones only", {{"<= 90.0", "< 90.0"}}}, "spot"},
         {{"no cone on a direction", {{"<= 90.0", "<= 90.0 && at.w != 0.0"}}}, "spot"},
         {{"low exponents only",
           {{"gl_FrontMaterial.shininess", "min(gl_FrontMaterial.shininess, 64.0)"}}},
          "specular"},
         {{"H per vertex",
           {{"varying vec4 vColor;", "varying vec4 vColor; varying vec3 vH;"},
            {"gl_FrontColor =",
             "vec4 at = gl_LightSource[0].position; vH = normalize(normalize(at.xyz - vPosition * "
             "at.w) + vec3(0, 0, 1)); gl_FrontColor ="},
            {"normalize(L + V)", "normalize(i == 0 ? vH : L + V)"}}},
          "specular"},
         {{"the light's alpha",
           {{"gl_FrontMaterial.diffuse.a",
             "gl_FrontMaterial.diffuse.a * gl_LightSource[0].diffuse.a"}}},
          "alpha"}});
}

TEST(Verdicts, ANanFailsTheRowThatMadeIt) {
    const Edit bare = {"max(dot(N, normalize(L + V)), 0.0)", "dot(reflect(-L, N), V)"};
    const Edit clamped = {"vec4(sum,", "vec4(clamp(sum, 0.0, 1.0),"};
    const Edit bareCone = {"s < gl_LightSource[i].spotCosCutoff ? 0.0 :",
                           "step(gl_LightSource[i].spotCosCutoff, s) *"};
    const std::vector<Case> cases = {
        {{"Phong", {bare}}, "specular"},
        {{"Blinn", {{bare.first, "dot(N, normalize(L + V))"}}}, "specular"},
        {{"then clamped", {bare, clamped}}, "specular"},
        {{"cone", {bareCone}}, "spot"},
        {{"zero over zero", {{"float fade = 1.0;", "float fade = 1.0 + 0.0001 * at.w / at.w;"}}},
         "directional"},
        {{"a harmless square",
          {{"* d * d", "* (pow(at.x - P.x, 2.0) + pow(at.y - P.y, 2.0) + pow(at.z - P.z, 2.0))"}}},
         ""},
        {{"a constant root", {{"vec3 V", "const float one = sqrt(1.0); vec3 V"}}}, ""}};
    expectVerdicts(cases);
    const Folder folder;
    for (size_t i = 0; i < 4; ++i)
        EXPECT_TRUE(has(run(checkCommand() + Words{cases[i].submission.writeIn(folder)}).out,
                        ": NaN (not a number)"));
}

TEST(Verdicts, MesasConeQuirkIsNotedBesideAPass) {
    const Folder folder;
    const auto verdictOn = [&](const Submission &submission) {
        return run(checkCommand() + Words{submission.writeIn(folder)});
    };
    const Outcome byCosine = verdictOn(
        {"cosine",
         {{"gl_LightSource[i].spotCutoff <= 90.0", "-0.5 < (gl_LightSource[(i)]).spotCosCutoff"}}});
    EXPECT_EQ(byCosine.status, 0) << byCosine.out;
    EXPECT_TRUE(has(byCosine.out, "spot (right by the specification"));
    EXPECT_FALSE(has(verdictOn({"angle", {}}).out, "specification"));
}

TEST(Verdicts, OneFaultDoesNotEarnAnotherAPass) {
    const Edit noLightColor = {"gl_LightSource[i].specular.rgb * ", ""};
    const Edit lightPerVertex[] = {
        {"varying vec4 vColor;", "varying vec4 vColor; varying vec3 vL;"},
        {"gl_FrontColor =",
         "vL = normalize(gl_LightSource[0].position.xyz - vPosition); gl_FrontColor ="},
        {"L = normalize(at.xyz - P)", "L = normalize(i == 0 ? vL : at.xyz - P)"}};
    expectVerdicts(
        {{{"short and per vertex",
           {unnormalised, lightPerVertex[0], lightPerVertex[1], lightPerVertex[2]}},
          "renormalize point"},
         {{"colourless leak", {colorless, noLightColor, leaking, oneLight}},
          "specular unlit-side",
          "",
          "light-color lights"},
         {{"both in the wrong space",
           {objectNormals, {"L = normalize(at.xyz);", "L = normalize(gl_NormalMatrix * at.xyz);"}}},
          "normal-matrix directional"},
         {{"glow and a short range",
           {constantAmbient, {"distance(at.xyz, P)", "min(distance(at.xyz, P), 10.0)"}}},
          "attenuation ambient"}});
}

TEST(Verdicts, SeveralFaultsFailTheirOwnRows) {
    expectVerdicts(
        {{{"first try", {colorless, paint, unnormalised, onlyDirections, oneLight, leaking}},
          "renormalize unlit-side",
          "spot",
          "light-color point attenuation lights"},
         {{"lamp", {onlyPoints, oneLight, constantAmbient, objectNormals, phong, localViewer}},
          "normal-matrix ambient",
          "",
          "directional lights"},
         {{"glowing",
           {constantAmbient,
            {"gl_FrontMaterial.emission.rgb", "vec3(0.0)"},
            {"max(NdotL, 0.0)", "NdotL"}}},
          "ambient unlit-side",
          "",
          "emission"},
         {{"old habits", {perVertex, colorless, onlyPoints, constantAmbient}},
          "per-pixel ambient",
          "renormalize",
          "light-color directional"}});
}

TEST(Verdicts, BlackAndWhitePicturesPassNoLightingRow) {
    const std::vector<Marks> marks = marksOf(
        {{"black", {{"vec4(sum, gl_FrontMaterial.diffuse.a)", "vec4(0.0)"}}},
         {"white", {{"vec4(sum, gl_FrontMaterial.diffuse.a)", "vec4(1.0)"}}},
         {"too bright", {{"vec4(sum, gl_FrontMaterial.diffuse.a)", "vec4(sum + 0.99, 1.0)"}}}});
    for (const Marks &each : marks) EXPECT_EQ(rowsMarked(each, "pass"), "compiles transform");
}

} // namespace
