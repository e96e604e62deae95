// Lessons that are only presets: panes side by side, all on the whole fixed-function equation.
#include "catalog.h"

namespace {

Lesson inPanes(const std::string &name, const Choices &preset,
               const std::vector<std::string> &panes) {
    Lesson lesson;
    lesson.name = name;
    lesson.files = inLessons("fixed-function", "fixed-function");
    lesson.equation.whole = true;
    lesson.preset = {{"light", "3,4,6,1"},
                     {"ambient", "0.15"},
                     {"specular", "0.7"},
                     {"teapot-detail", "16"},
                     {"heat-max", "128"}};
    lesson.preset.insert(lesson.preset.end(), preset.begin(), preset.end());
    for (const std::string &pane : panes) lesson.preset.emplace_back("pane", pane);
    return lesson;
}

Lesson shading() {
    Lesson lesson =
        inPanes("shading", {{"detail", "16"}, {"color", "0.1,0.4,0.85"}, {"shininess", "60"}},
                {"--shading flat --label Flat", "--shading per-vertex --label Gouraud",
                 "--shading per-pixel --label Phong"});
    lesson.caption =
        "One mesh and one equation. Press + and -, and watch the outline and the highlight.";
    lesson.formula =
        "the light is worked out once for each face, for each vertex, or for each pixel";
    lesson.scenery = {{"sphere"}};
    return lesson;
}

Lesson terms() {
    Lesson lesson =
        inPanes("terms", {{"color", "0.85,0.3,0.15"}, {"ambient", "0.25"}, {"orbit", "-20,25"}},
                {"--terms ambient --label ambient", "--terms diffuse --label + diffuse",
                 "--terms specular --label + specular", "--label = all"});
    lesson.caption = "Drag to orbit, and Ctrl-drag the light: which terms follow which?";
    lesson.formula = "colour × ambient  +  colour × N·L  +  specular × (N·H)^shininess";
    lesson.background = {0.16F, 0.17F, 0.2F, 1}; // against which a black model shows
    lesson.scenery = {{"teapot", 0.7F}};
    return lesson;
}

Lesson lightTypes() {
    Lesson lesson = inPanes("light-types",
                            {{"color", "0.85,0.75,0.55"},
                             {"specular", "0.15"},
                             {"ambient", "0"},
                             {"scene-ambient", "0.12"},
                             {"detail", "32"},
                             {"show-lights", "on"}},
                            {"--light -1.3,1.1,1.6,0 --label Directional",
                             "--light -1.3,1.1,1.6,1 --attenuation 0.6,0,0.07 --label Point",
                             "--light -1.3,1.1,1.6,1 --spot 21 --spot-exponent 2 --label Spot"});
    lesson.caption = "A direction lights the wall evenly. A point fades across it, and a spot "
                     "stops at its cone.";
    lesson.formula = "L = the direction, or (light - P) / d;  a point is × 1 / (k0 + k1 d + k2 "
                     "d²);  a spot is × (-L·axis)^exponent";
    lesson.scenery = {{"sphere", 0.3F}, {"plane", 1.35F, {0, 0, -0.8F}, 0.0F}};
    return lesson;
}

Lesson phongBlinn() {
    Lesson lesson = inPanes(
        "phong-blinn",
        {{"detail", "48"}, {"color", "0.1,0.45,0.4"}, {"shininess", "16"}, {"local-viewer", "on"}},
        {"--highlight phong --label Phong: R·V", "--highlight blinn --label Blinn: N·H"});
    lesson.caption =
        "At one exponent Blinn's is wider. Press E twice, and give it four times the shininess.";
    lesson.formula =
        "R = reflect(-L, N), and (R·V)^shininess;   H = normalize(L + V), and (N·H)^shininess";
    lesson.scenery = {{"sphere"}};
    return lesson;
}

Lesson materials() {
    Lesson lesson = inPanes("materials",
                            {{"ambient", "1"},
                             {"light-color", "0.85,0.85,0.85"},
                             {"orbit", "-20,25"},
                             {"local-viewer", "on"}},
                            {"--material gold", "--material copper", "--material chrome",
                             "--material jade", "--material pearl", "--material red-plastic"});
    lesson.caption = "A metal's highlight has the metal's colour, and a plastic's has the light's.";
    lesson.formula = "ambient colour + diffuse colour × N·L + specular colour × (N·H)^shininess";
    lesson.background = {0.16F, 0.17F, 0.2F, 1};
    lesson.scenery = {{"teapot", 0.7F}};
    return lesson;
}

Lesson normalMatrix() {
    Lesson lesson = inPanes(
        "normal-matrix",
        {{"detail", "48"},
         {"scale", "1,0.35,1"},
         {"color", "0.9,0.55,0.15"},
         {"light", "0.3,1,0.6,0"},
         {"orbit", "0,25"}},
        {"--label Right: the normal matrix", "--bent-normals --label Wrong: the modelview matrix"});
    lesson.caption =
        "The squashed top faces the light. Only the inverse transpose tells its normals so.";
    lesson.formula = "N = normalize(transpose(inverse(M)) × normal), not normalize(M × normal)";
    lesson.scenery = {{"sphere"}};
    return lesson;
}

} // namespace

std::vector<Lesson> lectureLessons() {
    return {shading(), terms(), lightTypes(), phongBlinn(), materials(), normalMatrix()};
}
