#include "catalog.h"

#include "lab/base/system.h"

namespace {

// A lesson whose T key builds the light up, term by term.
Lesson termByTerm(const std::string &name, const std::string &vert, const std::string &frag,
                  const std::string &caption) {
    Lesson lesson;
    lesson.name = name;
    lesson.caption = caption;
    lesson.files = inLessons(vert, frag);
    for (const char *terms : {"none", "diffuse", "ambient,diffuse", "ambient,diffuse,specular"})
        lesson.steps.push_back({{"terms", terms}});
    return lesson;
}

Lesson tutorial() {
    Lesson lesson;
    lesson.name = "tutorial";
    lesson.caption = "The modes look alike on this fine mesh. Press - to make it coarse, then P.";
    lesson.formula = "colour × N·L";
    lesson.files = {programFile().replace_filename("shader.vert"),
                    programFile().replace_filename("shader.frag")};
    lesson.equation.terms = {false, true, false};
    return lesson;
}

Lesson highlight() {
    Lesson lesson = termByTerm("highlight", "fixed-function", "fixed-function",
                               "Press P: a highlight that falls between vertices is lost.");
    lesson.formula = "colour × (ambient + N·L) + specular × (N·H)^shininess";
    lesson.preset = {{"detail", "8"},     {"light", "2,3,6,1"}, {"color", "0.1,0.3,0.8"},
                     {"ambient", "0.15"}, {"specular", "1"},    {"shininess", "24"},
                     {"heat-max", "128"}};
    lesson.scenery = {{"sphere"}};
    lesson.equation.whole = true;
    return lesson;
}

Lesson spotlight() {
    Lesson lesson =
        termByTerm("spotlight", "fixed-function", "fixed-function",
                   "Press P: the cone misses the wall's vertices, so per-vertex misses the wall.");
    lesson.formula =
        "inside the cone, (-L·axis)^exponent × (ambient + diffuse + specular); outside it, 0";
    lesson.preset = {{"detail", "1"},        {"light", "0.8,0.7,4.4,1"}, {"color", "0.8,0.58,0.25"},
                     {"ambient", "0.15"},    {"specular", "0.4"},        {"spot", "23"},
                     {"spot-exponent", "4"}, {"heat-max", "255"}};
    lesson.scenery = {{"teapot", 0.55F}, {"plane", 1.8F, {0, 0, -2}, 0.0F}};
    lesson.equation.whole = true;
    return lesson;
}

Lesson normals() {
    Lesson lesson;
    lesson.name = "normals";
    lesson.caption = "x is red, y is green, z is blue. The colours turn with the model.";
    lesson.formula = "(red, green, blue) = the normal, in object space";
    lesson.files = inLessons("normals", "normals");
    lesson.scenery = {{"teapot", 0.8F}};
    lesson.equation.terms = {false, false, false};
    lesson.equation.whyNotFixed = "its colour is the normal itself, not a sum of lights";
    return lesson;
}

Lesson ambient() {
    Lesson lesson;
    lesson.name = "ambient";
    lesson.caption = "Press T for white, green, 0.1 and 0.05. The cube has its own unlit shader.";
    lesson.formula = "strength × light colour × colour × texel";
    lesson.files = inLessons("unlit", "ambient");
    lesson.preset = {{"ambient", "1"}, {"color", "1,1,1"}, {"detail", "1"}};
    lesson.scenery = {{"room", 1, {0, 0, 0}, 30.0F},
                      {"cube", 0.55F, {0, 0, 0}, std::nullopt, true}};
    for (const auto &[strength, color] :
         Choices{{"1", "1,1,1"}, {"1", "0,1,0"}, {"0.1", "1,1,1"}, {"0.05", "1,1,1"}})
        lesson.steps.push_back({{"ambient", strength}, {"light-color", color}});
    lesson.equation.terms = {true, false, false};
    lesson.pattern = Pattern::Bricks;
    return lesson;
}

const char *const reflectedRay =
    "its highlight uses a reflected ray, and the driver's a halfway vector";

Lesson textured() {
    Lesson lesson =
        termByTerm("textured", "eye-space", "textured",
                   "Press T to build the light up: texture alone, diffuse, ambient, specular.");
    lesson.formula = "texel × light colour × (ambient + N·L + specular × (R·V)^shininess)";
    lesson.preset = {{"detail", "12"},   {"light", "2,2,4,1"}, {"color", "1,1,1"},
                     {"ambient", "0.2"}, {"specular", "0.5"},  {"shininess", "16"},
                     {"heat-max", "64"}};
    lesson.scenery = {{"torus"}};
    lesson.equation.whyNotFixed = reflectedRay;
    return lesson;
}

Lesson phong() {
    Lesson lesson = termByTerm("phong", "phong", "phong",
                               "All from uniforms. Drag to orbit: the highlight follows viewPos.");
    lesson.formula = "(ambient + N·L + specular × (R·V)^shininess) × lightColor × objectColor";
    lesson.preset = {{"detail", "12"},   {"light", "1.2,1,2,1"}, {"color", "1,0.5,0.31"},
                     {"ambient", "0.1"}, {"specular", "0.5"},    {"heat-max", "64"}};
    lesson.scenery = {{"sphere", 0.8F}};
    lesson.equation.whyNotFixed = reflectedRay;
    return lesson;
}

// The two drawing styles share a scene, on paper so that their ink shows.
Lesson inked(const std::string &name, const std::string &caption, const std::string &formula,
             const Choices &colors) {
    Lesson lesson = termByTerm(name, "eye-space", name, caption);
    lesson.formula = formula;
    lesson.preset = {
        {"detail", "24"}, {"light", "1,0.7,0.5,0"}, {"specular", "0.6"}, {"heat-max", "64"}};
    lesson.preset.insert(lesson.preset.end(), colors.begin(), colors.end());
    lesson.scenery = {{"teapot", 0.8F}};
    lesson.equation.whyNotFixed = "it has no outlines, bands or tones";
    lesson.background = {0.92F, 0.9F, 0.84F, 1};
    return lesson;
}

} // namespace

const std::vector<Lesson> &lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> list = {
            tutorial(),
            highlight(),
            spotlight(),
            normals(),
            ambient(),
            textured(),
            phong(),
            inked("cel", "Flat bands and ink. Press P: per-vertex smears every edge.",
                  "colour × (ambient + round(N·L × bands) / bands), and ink where |N·V| < outline",
                  {{"color", "0.1,0.55,0.6"}, {"ambient", "0.35"}, {"shininess", "64"}}),
            inked("gooch",
                  "Warm faces the light and cool faces away, so nothing is lost in shadow.",
                  "mix(cool + colour / 4, warm + colour / 2, (1 + N·L) / 2)",
                  {{"color", "0.9,0.6,0.5"}})};
        for (const Lesson &lesson : lectureLessons()) list.push_back(lesson);
        return list;
    }();
    return all;
}

const Lesson &lessonOf(const Settings &settings) {
    for (const Lesson &lesson : lessons())
        if (lesson.name == settings.lesson) return lesson;
    throw std::logic_error("no lesson is called " + settings.lesson);
}

Equation equationOf(const Settings &settings) {
    return settings.shader.empty() ? lessonOf(settings).equation : Equation();
}

PairFiles inLessons(const std::string &vert, const std::string &frag) {
    static const fs::path folder = programFile().parent_path() / "lab" / "lessons";
    return {folder / (vert + ".vert"), folder / (frag + ".frag")};
}
