#include "styled_pair.h"

#include "lab/base/text.h"

#include <map>
#include <regex>

namespace {

// Each $NAME in the templates becomes one of these.
const std::map<std::string, std::string> synonyms = {
    {"POSITION",
     "aPos VertexPosition a_position vPosition in_vertex vp vertexPosition_modelspace pnt"},
    {"NORMAL", "aNormal VertexNormal a_normal vNormal in_norm vn second"},
    {"MODEL", "model u_world M uModelMatrix m_model objectToWorld gWorld"},
    {"VIEW", "view u_view V uViewMatrix worldToCamera camera"},
    {"PROJECTION", "projection u_proj P uPMatrix perspective clipFromView"},
    {"MODELVIEW", "modelView uMVMatrix MV u_modelview ModelViewMatrix"},
    {"MVP", "mvp u_MVPMatrix gWVP PVM modelviewprojection transform"},
    {"NORMALS", "normalMatrix uNMatrix NormalMat u_normal_matrix inverseTranspose"},
    {"LIGHT", "lightPos u_lightPosition LightLocation uLPos lamp_pos light0Position"},
    {"DIRECTION", "lightDir u_lightDirection sunDirection LightVector uL"},
    {"EYE", "viewPos u_eye cameraPosition uCamPos eyeposition somewhere"},
    {"EXPONENT", "shininess u_alpha n specularPower uGloss s Ns"},
    {"LIGHTCOLOR", "lightColor u_light_colour LightIntensity lampCol"},
    {"COLOR", "objectColor u_color baseColour uAlbedo"},
    {"AMBIENT", "ambientStrength Ka u_ambient ambientCoefficient k_a"},
    {"SPECULAR", "specularStrength Ks u_specular specularFactor k_s"},
    {"LA", "La Ia lightAmbient u_ambientLight"},
    {"LD", "Ld Id lightDiffuse u_diffuseLight"},
    {"LS", "Ls Is lightSpecular u_specularLight"},
    {"KA", "Ka matAmb materialAmbient uAmbientColor"},
    {"KD", "Kd matDif materialDiffuse uDiffuseColor"},
    {"KS", "Ks matSpec materialSpecular uSpecularColor"}};

// The declarations, and the sum of the terms.
const std::pair<const char *, const char *> colorStyles[] = {
    {"uniform vec3 $LIGHTCOLOR, $COLOR; uniform float $AMBIENT, $SPECULAR;",
     "$LIGHTCOLOR * (($AMBIENT + lambert) * $COLOR + $SPECULAR * gleam)"},
    {"uniform vec3 $LA, $LD, $LS, $KA, $KD, $KS;",
     "$LA * $KA + $LD * $KD * lambert + $LS * $KS * gleam"},
    {"uniform vec4 AmbientProduct, DiffuseProduct, SpecularProduct;",
     "vec3(AmbientProduct + DiffuseProduct * lambert + SpecularProduct * gleam)"},
    {"uniform vec3 $LIGHTCOLOR, $KA, $KD, $KS;",
     "$LIGHTCOLOR * ($KA + $KD * lambert + $KS * gleam)"}};

const char *const inWorld = R"(uniform mat4 $MODEL, $VIEW, $PROJECTION;
uniform mat3 $NORMALS;
void main() {
    OUTPUT(place) = vec3($MODEL * vec4($POSITION, 1.0));
    OUTPUT(facing) = normalize($NORMALS * $NORMAL);
    gl_Position = $PROJECTION * $VIEW * $MODEL * vec4($POSITION, 1.0);
})";

const char *const inEye = R"(uniform mat4 $MODELVIEW, $MVP, $NORMALS;
void main() {
    OUTPUT(place) = vec3($MODELVIEW * vec4($POSITION, 1.0));
    OUTPUT(facing) = normalize(vec3($NORMALS * vec4($NORMAL, 0.0)));
    gl_Position = $MVP * vec4($POSITION, 1.0);
})";

const char *const lighting = R"(
uniform float $EXPONENT;
void main() {
    vec3 N = normalize(INPUT(facing));
    vec3 L = normalize(TOLIGHT);
    vec3 H = normalize(L + normalize(TOEYE - INPUT(place)));
    float lambert = max(dot(N, L), 0.0);
    float gleam = lambert > 0.0 ? pow(max(dot(N, H), 0.0), $EXPONENT) : 0.0;
    RESULT = vec4(SUM, 1.0);
})";

} // namespace

StyledPair StyledPair::random(std::mt19937 &random) {
    const auto coin = [&] { return random() % 2 == 0; };
    return {
        Dialect(random() % DialectCount), Colors(random() % ColorsCount), coin(), coin(), coin(),
        unsigned(random() % 10000 + 1)};
}

std::string StyledPair::writeIn(const Folder &folder) const {
    const char *const versions[] = {
        "#version 120\n", "#version 130\n",   "#version 330 core\n", "#version 410\n", "",
        "#version 100\n", "#version 300 es\n"};
    const bool isOld = dialect == Legacy120 || dialect == WebGl1 || dialect == Es100;
    const std::string varyings =
        dialect == Blocks410 ? " Surface { vec3 place, facing; } " : " vec3 place, facing";
    std::string vert = versions[dialect], frag = vert;
    if (dialect >= WebGl1) frag += "precision mediump float;\n";
    vert +=
        isOld ? "attribute vec3 $POSITION, $NORMAL;\nvarying" : "in vec3 $POSITION, $NORMAL;\nout";
    vert += varyings + (dialect == Blocks410 ? "made;\n" : ";\n") + (inEyeSpace ? inEye : inWorld);
    frag += (isOld ? "varying" : "out vec4 result;\nin") + varyings +
            (dialect == Blocks410 ? "got;\n" : ";\n");
    frag += std::string("uniform vec3 $EYE, $LIGHT, $DIRECTION;\n") + colorStyles[colors].first +
            lighting;

    std::string both = vert + '\f' + frag;
    const std::string direction = directionPointsAway ? "-$DIRECTION" : "$DIRECTION";
    both = replaced(both, "TOLIGHT", wantsDirection ? direction : "$LIGHT - INPUT(place)");
    both = replaced(both, "TOEYE", inEyeSpace ? "vec3(0.0)" : "$EYE");
    both = replaced(both, "RESULT", isOld ? "gl_FragColor" : "result");
    both = replaced(both, "SUM", colorStyles[colors].second);
    for (const auto &[from, to] : edits) both = replaced(both, from, to);
    both = std::regex_replace(both, std::regex(R"(OUTPUT\((\w+)\))"),
                              dialect == Blocks410 ? "made.$1" : "$1");
    both = std::regex_replace(both, std::regex(R"(INPUT\((\w+)\))"),
                              dialect == Blocks410 ? "got.$1" : "$1");
    std::mt19937 random(namesSeed);
    for (const auto &[key, choices] : synonyms) {
        const Words names = words(choices);
        both = std::regex_replace(both, std::regex("\\$" + key + "\\b"),
                                  names[namesSeed == 0 ? 0 : random() % names.size()]);
    }
    folder.write("own.vert", split(both, '\f').at(0));
    folder.write("own.frag", split(both, '\f').at(1));
    return " --shader " + folder.path().string() + " ";
}
