// Pairs with inputs of their own: right ones pass, constants are measured, and each slip is named
// in the author's words.
#include "styled_verdicts.h"

#include "lab/base/text.h"
#include "lab/check/subject.h"
#include "tests/support/gl.h"

namespace {

TEST(Dialects, RightPairsPassWhatTheyAttemptInAnyStyle) {
    std::mt19937 random(7);
    std::vector<StyledPair> pairs(24);
    for (StyledPair &pair : pairs) pair = StyledPair::random(random);
    const auto [marks, texts] = checked(pairs);
    for (size_t i = 0; i < pairs.size(); ++i) {
        const std::string other = pairs[i].wantsDirection ? "point" : "directional";
        EXPECT_EQ(rowsMarked(marks[i], "fail or skipped"), "") << texts[i];
        EXPECT_EQ(rowsMarked(marks[i], "absent"),
                  other + " attenuation spot scene-ambient emission lights alpha")
            << texts[i];
    }
}

TEST(Dialects, APlantedFaultFailsItsOwnRowInEveryDialect) {
    const std::vector<Case> cases = {
        {{{"max(dot(N, L), 0.0)", "abs(dot(N, L))"}}, "diffuse", {"abs(dot(N, L))"}},
        {{{worldNormal, "$NORMAL"}}, "normal-matrix", {"aNormal stays in object space"}},
        {{{"normalize(INPUT(facing))", "INPUT(facing)"}}, "renormalize"},
        {{{"OUTPUT(place) = vec3($MODEL * vec4($POSITION, 1.0))", "OUTPUT(place) = $POSITION"}},
         "point",
         {"from aPos in object space"}},
        {{{"0.0), $EXPONENT)", "0.0), 32.0)"}}, "specular", {"a constant, 32, not shininess"}},
        {{{"lambert > 0.0 ?", "true ?"}}, "unlit-side", {"where lightPos is behind"}}};
    for (int dialect = 0; dialect < StyledPair::DialectCount; ++dialect)
        expectVerdicts({StyledPair::Dialect(dialect), StyledPair::Colors(dialect % 4)}, cases);
}

TEST(Dialects, SlipsAreToldApartByTheirPictures) {
    const std::string toEye = "$EYE - INPUT(place)",
                      ray = "dot(reflect(-L, N), normalize(" + toEye + "))";
    const std::string varyings = "vec3 place, facing";
    const auto perVertex = [&](const std::string &value, const std::string &use) {
        return Edits{
            {varyings, varyings + ", early"},
            {"uniform mat3 $NORMALS;", "uniform mat3 $NORMALS; uniform vec3 $LIGHT, $EYE;"},
            {"    gl_Position", "early = " + value + "; gl_Position"},
            {use, "normalize(early)"}};
    };
    const std::vector<Case> cases = {
        {{{"$LIGHT - INPUT(place)", "INPUT(place) - $LIGHT"}}, "diffuse", {"away from lightPos"}},
        {{{"max(dot(N, L), 0.0)", "0.5 * dot(N, L) + 0.5"}}, "diffuse", {"wraps"}},
        {{{"max(dot(N, L), 0.0)", "dot(N, L)"}}, "unlit-side", {"not clamped"}},
        {{{worldNormal, "normalize(mat3($MODEL) * $NORMAL)"}}, "normal-matrix", {"uneven scale"}},
        {{{worldNormal, "vec3($MODEL * vec4($NORMAL, 1.0))"}}, "normal-matrix", {"with w = 1"}},
        {{{worldNormal, "normalize($NORMAL * $NORMALS)"}}, "normal-matrix", {"wrong side"}},
        {{{worldNormal, "mat3(transpose(inverse($VIEW * $MODEL))) * $NORMAL"}},
         "normal-matrix",
         {"Mixed spaces: of aNormal and lightPos"}},
        {{{"= vec3($MODEL *", "= vec3($VIEW * $MODEL *"},
          {"$NORMALS * ", "mat3(transpose(inverse($MODEL))) * "}},
         "point",
         {"Mixed spaces: of aPos and lightPos"}},
        {perVertex("normalize($LIGHT - place)", "normalize($LIGHT - INPUT(place))"),
         "point",
         {"normalised per vertex"}},
        {perVertex("normalize(normalize($LIGHT - place) + normalize($EYE - place))",
                   "normalize(L + normalize(" + toEye + "))"),
         "specular",
         {"H is worked out per vertex"}},
        {{{"dot(N, H)", replaced(ray, "-L", "L")}},
         "specular",
         {"R is flipped: reflect, at own.frag:"}},
        {{{"dot(N, H)", ray}, {toEye, "INPUT(place) - $EYE"}},
         "specular",
         {"V is flipped", "viewPos"}},
        {{{toEye, "-INPUT(place)"}}, "specular", {"V does not point at the eye"}},
        {{{"normalize(L + normalize(", "0.5 * (L + normalize("}},
         "specular",
         {"H is not normalised"}},
        {{{"dot(N, H)", "dot(normalize(reflect(-L, INPUT(facing))), normalize(" + toEye + "))"}},
         "renormalize",
         {"R is reflected about a normal"}},
        {{{"$KS * gleam", "$KS * gleam * lambert"}}, "specular", {"multiplied by dot(N, L)"}},
        {{{"$KS * gleam", "$KS * $KD * gleam"}}, "specular", {"tinted by Kd"}},
        {{{"$KD * lambert", "$KA * lambert"}}, "diffuse", {"multiplied by Ka"}},
        {{{"$KD * lambert", "$KD * $KD * lambert"}}, "diffuse", {"by Kd twice"}},
        {{{"$LA * $KA", "$LA + $KA"}}, "ambient", {"added, not multiplied"}},
        {{{"vec4($LA", "vec4(pow($LA"}, {"gleam, 1.0", "gleam, vec3(1.0 / 2.2)), 1.0"}},
         "diffuse",
         {"power 1/2.2", "renormalize, point, ambient, specular"}}};
    expectVerdicts({StyledPair::Core330, StyledPair::LightAndMaterial}, cases);
}

TEST(Dialects, AConstantWithNoInputIsMeasuredAndNamed) {
    const Edits constants = {
        {"uniform float $EXPONENT;", "const float $EXPONENT = 32.0;"},
        {"uniform float $AMBIENT, $SPECULAR;", "const float $AMBIENT = 0.1, $SPECULAR = 0.5;"}};
    const auto with = [&](const Edits &more) {
        Edits all = constants;
        all.insert(all.end(), more.begin(), more.end());
        return all;
    };
    const std::string ray = "dot(reflect(-L, N), normalize($EYE - INPUT(place)))",
                      toLight = "$LIGHT - INPUT(place)";
    const Edits::value_type noLight = {"$EYE, $LIGHT, $DIRECTION", "$EYE"};
    const std::vector<Case> cases = {
        {with({{"dot(N, H)", ray}}),
         "",
         {"ambient (strength 0.1)",
          "Phong reflection, local viewer, exponent 32, strength 0.5), unlit-side"}},
        {with({{"dot(N, H)", replaced(ray, "-L", "L")}}), "specular", {"R is flipped"}},
        {with({{"lambert > 0.0 ?", "true ?"}, {"32.0", "256.0"}}), "unlit-side", {"exponent 256"}},
        {with({{"dot(N, H)", ray}, {"lambert > 0.0 ?", "true ?"}, {"32.0", "256.0"}}),
         "unlit-side"},
        {with({{", $COLOR;", "; const vec3 $COLOR = vec3(1.0, 0.5, 0.31);"}}),
         "",
         {"diffuse (times (1, 0.5, 0.31))", "renormalize, point"}},
        {with({{", $COLOR;", "; uniform sampler2D image;"},
               {"$COLOR", "texture(image, vec2(0.5)).rgb"}}),
         "",
         {"the texture is the material", "renormalize, point"}},
        {with({noLight, {toLight, "vec3(1.2, 1.0, 2.0) - INPUT(place)"}}),
         "",
         {"point (a constant, (1.2, 1, 2) in world space)", "normal-matrix, per-pixel"}},
        {with({noLight, {toLight, "vec3(0.0, 3.0, 4.0)"}, {worldNormal, "mat3($MODEL) * $NORMAL"}}),
         "normal-matrix",
         {"directional (a constant, (0, 0.6, 0.8) in world space)"}},
        {with({{"    result", "float d = length(" + toLight +
                                  "), fade = 1.0 + 0.09 * d + 0.032 * d * d; lambert /= fade; "
                                  "gleam /= fade; result"}}),
         "",
         {"attenuation (1/(1 + 0.09 d + 0.032 d^2))", "exponent 32"}}};
    expectVerdicts({}, cases);
}

TEST(Dialects, ADisagreementIsNoFaultWhileAnInputIsUnfed) {
    expectVerdicts({}, {{{{"uniform float $EXPONENT;", "uniform float $EXPONENT, wobble;"},
                          {"max(dot(N, L), 0.0)", "pow(max(dot(N, L), 0.0), 0.4) * cos(wobble)"}},
                         "",
                         {"diffuse (it disagrees, which may come from how the lab feeds wobble"}}});
}

TEST(Dialects, TheShapeOfARampIsNotJudged) {
    expectVerdicts(
        {},
        {{{{"uniform float $EXPONENT;", "uniform float $EXPONENT; uniform sampler2D diffuseRamp;"},
           {"max(dot(N, L), 0.0)", "texture(diffuseRamp, vec2(0.5 * dot(N, L) + 0.5)).r"}},
          "",
          {"how the lab feeds diffuseRamp"}}});
}

TEST(Dialects, APassOverTheScreenIsNotFailedForPlacingNoModel) {
    expectVerdicts(
        {}, {{{{"$PROJECTION * $VIEW * $MODEL * vec4", "vec4"},
               {"in vec3 $POSITION, $NORMAL;", "in vec3 $POSITION;"},
               {"$NORMALS * $NORMAL", "$POSITION"},
               {"uniform float $EXPONENT;", "uniform float $EXPONENT; uniform sampler2D gNormal;"},
               {"normalize(INPUT(facing))", "texture(gNormal, INPUT(place).xy).xyz"}},
              "",
              {"how the lab feeds gNormal"}}});
}

TEST(Dialects, NoHighlightPassesInAPairThatCouldNotBeTurned) {
    expectVerdicts({},
                   {{{{"uniform mat3 $NORMALS;", "uniform mat3 $NORMALS; uniform float wobble;"},
                      {worldNormal, "normalize($NORMALS * $NORMALS * $NORMAL + wobble)"}},
                     "",
                     {"specular (needs normal-matrix)"}}});
}

TEST(Dialects, AConstantEyeInTheModelsOwnSpaceIsNoFault) {
    expectVerdicts({}, {{{{"mat4 $MODEL, $VIEW, $PROJECTION", "mat4 transformMatrix"},
                          {"$PROJECTION * $VIEW * $MODEL", "transformMatrix"},
                          {"vec3($MODEL * vec4($POSITION, 1.0))", "$POSITION"},
                          {worldNormal, "$NORMAL"},
                          {"uniform vec3 $EYE, $LIGHT, $DIRECTION;",
                           "const vec3 $EYE = vec3(1.5), $LIGHT = vec3(0.0, 1.5, 2.0);"}},
                         "",
                         {"not given the eye's place"}}});
}

TEST(Dialects, LeIsTheLightsColour) {
    expectVerdicts({}, {{{{"$LIGHTCOLOR", "Le"}, {"$COLOR", "kd"}, {"$SPECULAR", "ks"}},
                         "",
                         {"diffuse, light-color, normal-matrix"}}});
}

TEST(Dialects, APointLightThatNeverShowsBesideOneThatDoesIsSkipped) {
    expectVerdicts(
        {}, {{{{"$EYE, $LIGHT, $DIRECTION;", "$EYE, pointLightPosition, dirLightDirection;"},
               {"$LIGHT - INPUT(place)",
                "INPUT(place).y > 173.0 ? pointLightPosition - INPUT(place) : dirLightDirection"}},
              "",
              {"how the lab feeds pointLightPosition"}}});
}

TEST(Dialects, ADarkPictureIsNoFaultIfAStandInMayHaveMadeIt) {
    expectVerdicts(
        {}, {{{{"uniform float $EXPONENT;", "uniform float $EXPONENT; uniform sampler2D decal;"},
               {"    result", "    lambert *= 1.0 - texture(decal, vec2(0.5)).a; result"}},
              "",
              {"how the lab feeds decal", "specular (needs diffuse)"}},
             {{{"max(dot(N, L), 0.0)", "(1/2) * max(dot(N, L), 0.0)"}},
              "diffuse",
              {"1/2 divides whole numbers"}}});
}

TEST(Dialects, AConstantIsAFaultWhereAStructHasTheValue) {
    expectVerdicts({}, {{{{"uniform float $EXPONENT;",
                           "struct Material { float shininess; }; uniform Material material;"},
                          {"$EXPONENT", "32.0"}},
                         "specular",
                         {"not material.shininess"}}});
}

TEST(Dialects, ATypeSwitchIsSetForEachKindOfLight) {
    expectVerdicts(
        {}, {{{{"uniform float $EXPONENT;", "uniform float $EXPONENT; uniform int lightType;"},
               {"normalize($LIGHT - INPUT(place))",
                "normalize(lightType == 1 ? $LIGHT : $LIGHT - INPUT(place))"}},
              "",
              {"renormalize, directional, point"}}});
}

TEST(Dialects, OnePairsNanCannotChangeTheNextOnesReference) {
    drawnWithGl(1, 1, [] {
        TrialRenderer renderer;
        const Trial trial = measuringTrial(directionalLight());
        Expectation broken = specified(trial, Highlight::Blinn);
        broken.lights[0].diffuse.r = NAN;
        renderer.reference(trial.surface, broken);
        const TrialPicture &sound =
            renderer.reference(trial.surface, specified(trial, Highlight::Blinn));
        EXPECT_FALSE(sound.undefined.at(middlePixel(trial.surface)));
    });
}

// A sun, two lamps that fade, and a torch, as in a well-known tutorial's layout.
const Edits::value_type manyLights = {"uniform float $EXPONENT;\nvoid main() {",
                                      R"(uniform float shininess;
struct Sun { vec3 direction, diffuse, specular; };
struct Lamp { vec3 position, diffuse, specular; float constant, linear, quadratic; };
struct Torch { vec3 position, direction, diffuse, specular; float cutOff, outerCutOff; };
uniform Sun dirLight; uniform Lamp pointLights[2]; uniform Torch spotLight;
vec3 shade(vec3 L, vec3 diffuse, vec3 specular) {
    vec3 N = normalize(facing), V = normalize(viewPos - place);
    if (dot(N, L) <= 0.0) return vec3(0.0);
    return diffuse * Kd * dot(N, L) + specular * Ks * pow(max(dot(N, normalize(L + V)), 0.0), shininess);
}
void main() {
    vec3 sum = shade(-dirLight.direction, dirLight.diffuse, dirLight.specular);
    for (int i = 0; i < 2; ++i) {
        Lamp lamp = pointLights[i];
        float d = distance(lamp.position, place);
        sum += shade((lamp.position - place) / d, lamp.diffuse, lamp.specular) / (lamp.constant + lamp.linear * d + lamp.quadratic * d * d);
    }
    vec3 L = normalize(spotLight.position - place);
    sum += shade(L, spotLight.diffuse, spotLight.specular) * smoothstep(spotLight.outerCutOff, spotLight.cutOff, dot(-L, spotLight.direction));
    result = vec4(sum, 1.0);
}
void unused() { float $EXPONENT;)"};

TEST(Dialects, EachOfAPairsOwnLightsIsJudged) {
    const auto with = [](const std::string &from, const std::string &to) {
        return Edits{manyLights,
                     {"$LA, $LD, $LS, $KA, ", ""},
                     {"$LA * $KA + $LD * ", ""},
                     {"$LS * ", ""},
                     {from, to}};
    };
    const std::vector<Case> cases = {
        {with("sum", "sum"),
         "",
         {"directional, point, attenuation, spot, specular (Blinn, local "
          "viewer), unlit-side, lights"}},
        {with("sum += shade((lamp", "sum = shade((lamp"), "", {"does not show"}},
        {with("lamp.diffuse", "pointLights[0].diffuse"), "lights"},
        {with("* d * d", "* d"), "attenuation"},
        {with("spotLight.outerCutOff, spotLight.cutOff, dot(-L",
              "spotLight.outerCutOff, spotLight.cutOff, 0.01 + dot(-L"),
         "spot"}};
    expectVerdicts({StyledPair::Core330, StyledPair::LightAndMaterial}, cases);
}

} // namespace
