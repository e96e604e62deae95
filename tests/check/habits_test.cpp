// Habits of public shaders that are easily misread: right ones must not fail, nor wrong ones pass.
#include "styled_verdicts.h"

namespace {

const std::string uniforms = "uniform float $EXPONENT;", toLight = "$LIGHT - INPUT(place)";
const StyledPair withMaterial{StyledPair::Core330, StyledPair::LightAndMaterial};

Edits::value_type declaring(const std::string &more) {
    return {uniforms, uniforms + " uniform " + more + ";"};
}

Edits::value_type afterTerms(const std::string &statements) {
    return {"    result", "float d = length(" + toLight + "); " + statements + " result"};
}

// The vertex shader works V out and passes it on as `early`, for these edits to use.
Edits withEarlyViewer(const Edits &uses) {
    Edits edits = {{"vec3 place, facing", "vec3 place, facing, early"},
                   {"uniform mat3 $NORMALS;", "uniform mat3 $NORMALS; uniform vec3 $EYE;"},
                   {"    gl_Position", "early = normalize($EYE - place); gl_Position"}};
    edits.insert(edits.end(), uses.begin(), uses.end());
    return edits;
}

TEST(Habits, BothTermsMustFadeAlike) {
    expectVerdicts({},
                   {{{afterTerms("gleam /= d * d;")},
                     "attenuation",
                     {"term does not fade, but the highlight fades as 1/(d^2)", "specular (Blinn"}},
                    {{afterTerms("lambert /= 1.0 + 0.1 * d;")},
                     "attenuation",
                     {"fades as 1/(1 + 0.1 d), but the highlight does not", "specular (Blinn"}}});
}

TEST(Habits, ADirectionalLightMustNotFade) {
    const auto fading = [](const std::string &when) {
        return Edits{declaring("vec4 lampPosition; uniform vec3 lampAttenuation"),
                     afterTerms("float fade = " + when +
                                " ? dot(lampAttenuation, vec3(1.0, d, d * d)) : 1.0;"
                                "lambert /= fade; gleam /= fade;"),
                     {toLight, "lampPosition.xyz - lampPosition.w * INPUT(place)"},
                     {"$EYE, $LIGHT, $DIRECTION", "$EYE"}};
    };
    expectVerdicts({}, {{fading("lampPosition.w != 0.0"), "", {"directional, point, attenuation"}},
                        {fading("true"), "attenuation", {"A directional light fades"}}});
}

TEST(Habits, AmbientLightMayBeDimmedButNotDoubled) {
    expectVerdicts(
        withMaterial,
        {{{{"$LA * $KA", "$LA * $KA + $LA * $KA"}}, "ambient", {"is 2 times what was given"}},
         {{{"$LA * $KA", "$LA * $KA / 2.0"}}, "", {"ambient (strength 0.5)"}},
         {{declaring("struct Light { vec3 ambient; } key, fill"),
           {"$LA * $KA", "(key.ambient + fill.ambient) * $KA"},
           {"$LA, ", ""}},
          "",
          {"ambient (strength 2)"}},
         {{declaring("vec3 lightModelAmbient"),
           {"$LA * $KA", "($LA + lightModelAmbient / 2.0) * $KA"},
           {"$LA", "lightAmbient"}},
          "",
          {"scene-ambient (strength 0.5)"}},
         {{}, "", {"absent   directional, attenuation, spot, scene-ambient"}}});
}

TEST(Habits, LIsNotNormalisedPerVertexEvenTowardsAConstantLight) {
    const auto passing = [](const std::string &value) {
        return Edits{{"vec3 place, facing", "vec3 place, facing, early"},
                     {"    gl_Position", "early = " + value + "; gl_Position"},
                     {"$EYE, $LIGHT, $DIRECTION", "$EYE"},
                     {toLight, "early"},
                     {" + $SPECULAR * gleam", ""},
                     {"float $AMBIENT, $SPECULAR", "float $AMBIENT"},
                     {"lambert) * $COLOR", "lambert) * 0.3 * $COLOR"}};
    };
    expectVerdicts(
        {},
        {{passing("normalize(vec3(3.0, 3.0, 1.0) - place)"), "point", {"normalised per vertex"}},
         {passing("vec3(3.0, 3.0, 1.0) - place"), "", {"point (a constant, (3, 3, 1)"}}});
}

TEST(Habits, AConeIsGivenAsItsCodeTakesIt) {
    const std::string onAxis = "float onAxis = dot(-L, spotDirection), cone = ",
                      applied = "; lambert *= cone; gleam *= cone;";
    expectVerdicts(
        {},
        {{{declaring("vec3 spotDirection; uniform float spotCutoff, spotCosCutoff, spotExponent"),
           afterTerms(onAxis +
                      "spotCutoff >= 180.0 ? 1.0 : onAxis > spotCosCutoff ? "
                      "pow(onAxis, spotExponent) : 0.0" +
                      applied)},
          "",
          {"point, spot"}},
         {{declaring("vec3 lightAxis; uniform int lightType; uniform float aperture[2]"),
           afterTerms("float cone = lightType != 2 ? 1.0 : "
                      "step(cos(radians(aperture[0] / 2.0)), dot(-L, lightAxis))" +
                      applied)},
          "",
          {"point, spot"}}});
}

TEST(Habits, AHighlightBehindAModeOrAnUnknownColourIsSwitchedOn) {
    expectVerdicts(
        {}, {{{declaring("int style"), {"lambert > 0.0 ?", "style == 2 && lambert > 0.0 ?"}},
              "",
              {"specular (Blinn"}},
             {{declaring("vec3 zzz"), {"$SPECULAR * gleam", "$SPECULAR * zzz * gleam"}},
              "",
              {"specular (Blinn"}},
             {{declaring("int style"), {"lambert > 0.0 ?", "style == 77 && lambert > 0.0 ?"}},
              "",
              {"specular (it reads shininess, which changes nothing"}}});
}

TEST(Habits, AModelMatrixMayHoldTheCameraIfNothingElseDoes) {
    expectVerdicts({StyledPair::Core330, StyledPair::Strengths, true},
                   {{{{"$MODELVIEW", "model"}}, "", {"how the lab feeds model"}}});
}

TEST(Habits, AModelViewThatOnlyPlacesTheModelIsItsCamera) {
    expectVerdicts({}, {{{{"mat4 $MODEL, $VIEW, $PROJECTION", "mat4 modelView, $PROJECTION"},
                          {"$VIEW * $MODEL", "modelView"},
                          {"vec3($MODEL * vec4($POSITION, 1.0))", "$POSITION"},
                          {worldNormal, "$NORMAL"}},
                         "",
                         {"renormalize, point, ambient, specular"}}});
}

TEST(Habits, ANanThatOnlyBackFacesMakeIsToldAsOne) {
    expectVerdicts(
        {}, {{{{"max(dot(N, H), 0.0)", "dot(N, H)"}}, "specular", {"faces away from the eye"}}});
}

TEST(Habits, ABareLimitBesideAPlaceAndADirectionIsACone) {
    expectVerdicts({}, {{{declaring("float u_limit"),
                          afterTerms("if (dot(-L, $DIRECTION) < u_limit) lambert = gleam = 0.0;")},
                         "",
                         {"point, spot"}}});
}

TEST(Habits, AFallOffOfAnotherShapeIsNotTheDiffuseTermsFault) {
    expectVerdicts({}, {{{afterTerms("lambert *= max(1.0 - d / 7.0, 0.0);")},
                         "attenuation",
                         {"changes with distance, but not as", "specular (needs attenuation)"}}});
}

TEST(Habits, AnInverseMayHaveBeenHandedOverTransposed) {
    expectVerdicts({}, {{{{"$NORMALS", "modelInverse"}}, "", {"how the lab feeds modelInverse"}}});
}

TEST(Habits, NoHighlightPassesFromAMisplacedSurface) {
    expectVerdicts({}, {{{{"vec3($MODEL * vec4($POSITION, 1.0))", "$POSITION"}},
                         "point",
                         {"specular (needs point)"}}});
}

TEST(Habits, OpenGlsCombinedMatrixAloneLightsTheModelInItsOwnSpace) {
    expectVerdicts({StyledPair::Legacy120},
                   {{{{"attribute vec3 $POSITION, $NORMAL;", ""},
                      {"$PROJECTION * $VIEW * $MODEL * vec4($POSITION, 1.0)", "ftransform()"},
                      {"vec3($MODEL * vec4($POSITION, 1.0))", "gl_Vertex.xyz"},
                      {worldNormal, "gl_Normal"},
                      {"$LIGHT,", "lamp,"},
                      {"$LIGHT -", "lamp -"}},
                     "",
                     {"renormalize, point, ambient, specular"}}});
}

TEST(Habits, TheViewMayHaveANormalMatrixOfItsOwn) {
    expectVerdicts({StyledPair::Core330, StyledPair::Strengths, true, true},
                   {{{declaring("mat3 viewNormals"),
                      {"normalize($DIRECTION)", "normalize(viewNormals * $DIRECTION)"}},
                     "",
                     {"normal-matrix, per-pixel, renormalize, directional"}}});
}

TEST(Habits, EachTypeOfLightMayHaveItsOwnHighlight) {
    expectVerdicts(
        {},
        {{{declaring("int lightType"),
           {"normalize(" + toLight + ")",
            "lightType == 1 ? -$DIRECTION : normalize(" + toLight + ")"},
           afterTerms(
               "if (lightType == 1 && lambert > 0.0) gleam = pow(max(dot(N, H), 0.0), $EXPONENT);"
               "if (lightType == 3 && dot(-L, $DIRECTION) < spotCosCutoff) lambert = gleam = 0.0;"
               "if (lightType == 0) lambert = gleam = 0.0;"),
           declaring("float spotCosCutoff")},
          "",
          {"directional, point, spot"}}});
}

TEST(Habits, AnUnsetSumFailsOneRowAndHidesNoOther) {
    const std::string rest = "renormalize, point, ambient, specular";
    expectVerdicts({},
                   {{{afterTerms("float sum; sum += lambert; lambert = sum;")},
                     "diffuse",
                     {"sum (own.frag:", rest}},
                    {{{"result = vec4", "result += vec4"}}, "diffuse", {"result (own.frag:", rest}},
                    {{afterTerms("float idle; idle += lambert;")}, "", {rest}}});
}

TEST(Habits, TwoSlipsInAFragmentsHighlightAreNotLightingPerVertex) {
    expectVerdicts(
        {},
        {{withEarlyViewer({{"normalize($EYE - INPUT(place))", "early"},
                           {"dot(N, H)", "dot(reflect(-L, 0.5 * (N + INPUT(facing))), early)"}}),
          "specular",
          {"normal-matrix, per-pixel", "renormalize (needs specular)"}}});
}

TEST(Habits, AShortNormalDoesNotHideAViewerFromTheVertices) {
    expectVerdicts({}, {{withEarlyViewer({{"$EYE - INPUT(place)", "early"},
                                          {"normalize(INPUT(facing))", "INPUT(facing)"}}),
                         "renormalize specular",
                         {"V, towards viewPos, is normalised per vertex"}}});
}

TEST(Habits, ANanDoesNotHandAViewerFromTheVerticesToAnotherRow) {
    expectVerdicts(
        {},
        {{withEarlyViewer({{"$EYE - INPUT(place)", "early"}, {"max(dot(N, H), 0.0)", "dot(N, H)"}}),
          "specular",
          {"is normalised per vertex", "negative number"}}});
}

TEST(Habits, ASwitchIsNotTakenAtItsWord) {
    expectVerdicts(
        {},
        {{{declaring("bool diffuseDebugOn"), afterTerms("if (diffuseDebugOn) lambert = abs(N.z);")},
          "",
          {"renormalize, point, ambient, specular"}},
         {{declaring("bool headlightOn"),
           afterTerms("if (headlightOn) lambert = 0.5 * (lambert + lambert * lambert);")},
          "",
          {"how the lab feeds headlightOn", "emission (needs diffuse)"}}});
}

TEST(Habits, AModelViewBesideTheModelIsTheView) {
    expectVerdicts({}, {{{{"$VIEW", "modelview"}}, "", {"renormalize, point, ambient, specular"}}});
}

TEST(Habits, OneMemberOfALightMayGoThroughAMatrixWithoutTheOthers) {
    expectVerdicts(
        {StyledPair::Core330, StyledPair::Strengths, true},
        {{{declaring("mat4 $MODELVIEW; uniform struct Lamp { vec3 position; vec4 other; } lamp"),
           {toLight, "lamp.position - INPUT(place) + 1e-9 * ($MODELVIEW * lamp.other).xyz"},
           {"$EYE, $LIGHT, $DIRECTION", "$EYE"}},
          "",
          {"renormalize, point, ambient, specular"}}});
}

TEST(Habits, ALocalIsNotTheLightsMemberOfTheSameName) {
    expectVerdicts(
        {StyledPair::Core330, StyledPair::Strengths, true},
        {{{declaring("struct Lamp { vec3 aPos; } light"), {toLight, "light.aPos - INPUT(place)"}},
          "",
          {"renormalize, point, ambient, specular"}}});
}

TEST(Habits, AFileWithNoVersionTakesItsPartners) {
    expectVerdicts({StyledPair::Desktop130},
                   {{{{"\f#version 130", "\f"},
                      {"$LIGHTCOLOR *", "gl_LightSource[0].diffuse.rgb *"},
                      {"$LIGHTCOLOR, ", ""}},
                     "",
                     {"compiles, transform, diffuse"}}});
}

TEST(Habits, GammaIsToldAsTooBright) {
    expectVerdicts({}, {{{{"result = vec4(", "result = vec4(pow("},
                          {"gleam), 1.0", "gleam), vec3(1.0 / 2.2)), 1.0"}},
                         "diffuse",
                         {"too bright"}}});
}

TEST(Habits, ASymbolMayBeFollowedByIn) {
    expectVerdicts(withMaterial,
                   {{{{"$KS", "KsIn"}, {"$KD", "KdIn"}, {"KsIn * gleam", "KsIn * KdIn * gleam"}},
                     "specular",
                     {"tinted by KdIn"}}});
}

} // namespace
