#include "flag_table.h"

#include "lab/base/text.h"
#include "lab/inputs/roles.h"
#include "lab/lessons/catalog.h"
#include "lab/mesh/shapes.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace {

using Words = std::vector<std::string>;

constexpr float huge = 1e6;

template <class Enum>
Parameter enumParameter(const std::string &flag, const std::string &valueName,
                        Enum Settings::*field, const Words &names, const std::string &help) {
    return choiceParameter(
        flag, valueName, names, help, [field](const Settings &s) { return size_t(s.*field); },
        [field](Settings &s, size_t index) { s.*field = Enum(index); });
}

Parameter lessonParameter() {
    Words names;
    for (const Lesson &lesson : lessons()) names.push_back(lesson.name);
    return choiceParameter(
        "lesson", "NAME", names, "The shader pair, scene and defaults",
        [](const Settings &s) { return size_t(&lessonOf(s) - lessons().data()); },
        [names](Settings &s, size_t index) { s.lesson = names[index]; });
}

Parameter shaderParameter() {
    Parameter parameter =
        plainParameter("shader", "PATH [PATH]", "Your own pair in place of the lesson's");
    parameter.valid = "two files, one of the two, or their folder";
    parameter.mostValues = 2;
    parameter.parse = [](Settings &settings, const std::string &text) {
        settings.shader.push_back(text);
        return !text.empty() && settings.shader.size() <= 2;
    };
    parameter.values = [](const Settings &settings) { return settings.shader; };
    return parameter;
}

Parameter modelParameter() {
    Parameter parameter = fileParameter("model", "NAME", &Settings::model,
                                        "The model, in place of the lesson's scenery");
    parameter.offered = shapeNames();
    parameter.valid = "one of " + joined(shapeNames(), ", ") + ", or an OBJ, PLY, STL or glTF file";
    parameter.parse = [](Settings &settings, const std::string &text) {
        settings.model = isShape(lowerCase(text)) ? lowerCase(text) : text;
        return isShape(settings.model) || text.find_first_of("./") != std::string::npos;
    };
    return parameter;
}

Parameter termsParameter() {
    static const std::pair<std::string, bool Terms::*> all[] = {
        {"ambient", &Terms::ambient}, {"diffuse", &Terms::diffuse}, {"specular", &Terms::specular}};
    Parameter parameter = plainParameter("terms", "LIST", "The terms to add up");
    parameter.valid = "any of ambient,diffuse,specular, or none";
    parameter.parse = [](Settings &settings, const std::string &text) {
        Words names = split(lowerCase(text), ',');
        for (std::string &name : names) name.erase(0, name.find_first_not_of(' '));
        size_t known = 0;
        for (const auto &[name, field] : all) {
            const size_t count = std::count(names.begin(), names.end(), name);
            settings.terms.*field = count > 0;
            known += count;
        }
        return known == names.size() || names == Words{"none"};
    };
    parameter.values = [](const Settings &settings) {
        Words names;
        for (const auto &[name, field] : all)
            if (settings.terms.*field) names.push_back(name);
        return Words{names.empty() ? "none" : joined(names, ",")};
    };
    return parameter.offering(
        "none ambient diffuse specular ambient,diffuse ambient,diffuse,specular");
}

Parameter uniformParameter() {
    Parameter parameter =
        plainParameter("uniform", "NAME=V[,V...]", "Sets a uniform of the shader; repeatable");
    parameter.valid = "a name, =, and one to four numbers";
    parameter.parse = [](Settings &settings, const std::string &text) {
        const Words sides = split(text, '=');
        if (sides.size() != 2 || sides[0].empty()) return false;
        const std::string value = sides[1] == "true" ? "1" : sides[1] == "false" ? "0" : sides[1];
        const size_t count = (settings.uniforms[sides[0]] = numbersIn(value, ',')).size();
        return count >= 1 && count <= 4;
    };
    parameter.values = [](const Settings &settings) {
        Words all;
        for (const auto &[name, numbers] : settings.uniforms) {
            Words parts;
            for (const float number : numbers) parts.push_back(exactly(number));
            all.push_back(name + "=" + joined(parts, ","));
        }
        return all;
    };
    return parameter;
}

Parameter bindParameter() {
    Parameter parameter =
        plainParameter("bind", "NAME=ROLE", "Overrules an input's role; repeatable");
    Words names = {"none"};
    for (const Role &role : roles())
        if (role.name.find("-inverse") == std::string::npos) names.push_back(role.name);
    parameter.valid =
        "a name, =, and one of " + joined(names, ", ") +
        ". A product of matrices may end in -inverse or -inverse-transpose. After a role "
        "may come :world, :eye or :object, a light's number such as :1, and :x255 or :xd2";
    parameter.parse = [](Settings &settings, const std::string &text) {
        const Words sides = split(text, '=');
        Input unused;
        if (sides.size() != 2 || sides[0].empty() || !readRole(sides[1], unused)) return false;
        settings.binds[sides[0]] = lowerCase(sides[1]);
        return true;
    };
    parameter.values = [](const Settings &settings) {
        Words all;
        for (const auto &[name, role] : settings.binds) all.push_back(name + "=" + role);
        return all;
    };
    return parameter;
}

Parameter showParameter() {
    Parameter parameter = fileParameter("show", "NAME[@LINE]", &Settings::show,
                                        "Paints one of the shader's variables");
    parameter.valid = "a variable's name, and perhaps @ and a line that sets it";
    return parameter;
}

std::vector<Parameter> table() {
    using S = Settings;
    const std::string light = "glLightfv(GL_LIGHT0, ...)", material = "glMaterialfv(GL_FRONT, ...)",
                      model = "glLightModelfv(GL_LIGHT_MODEL_...)";
    const std::string colors = "1,1,1 1,0,0 0,1,0 0.2,0.45,1 1,0.5,0.31",
                      strengths = "0 0.1 0.2 0.5 1";
    return {
        lessonParameter(),
        shaderParameter(),
        enumParameter("shading", "MODE", &S::shading, shadingNames,
                      "Where the lighting is worked out"),
        enumParameter("view", "VIEW", &S::view, {"single", "side-by-side", "wipe", "difference"},
                      "How the modes are compared")
            .onKey('v', "Next view"),
        numberParameter("wipe", "X", &S::wipe, 0, 1, "Where the wipe divides")
            .offering("0.25 0.5 0.75"),
        numberParameter("heat-max", "N", &S::heatMax, 1, 255, "The top of the heat map's scale")
            .offering("4 16 64 128 255"),
        modelParameter().onKey('o', "Next shape"),
        numberParameter("detail", "N", &S::detail, 1, 512,
                        "Tessellation of every shape but the teapot")
            .offering("1 2 4 8 16 32 64 128 256"),
        numberParameter("teapot-detail", "N", &S::teapotDetail, 1, 128,
                        "Quads along each of the teapot's patches; 7 is GLUT's")
            .offering("1 2 3 4 7 16 32"),
        fileParameter("texture", "FILE", &S::texture, "A PNG, JPEG, BMP or TGA file for unit 0"),
        numberParameter("angle", "DEG", &S::angle, -huge, huge, "The tutorial's three rotations"),
        numberParameter("time", "SECONDS", &S::time, 0, 1e9, "The uniform time"),
        switchParameter("paused", &S::paused, "Pause the turning").onKey(' ', "Pause / go on"),
        numberParameter("size", "WxH", &S::size, 1, 32768, "Pixels, up to the driver's limit"),
        numberParameter("scale", "X,Y,Z", &S::scale, -100, 100, "Applied before the rotations")
            .onlyIf("and not 0", [](const S &s) { return s.scale.x * s.scale.y * s.scale.z != 0; })
            .offering("1,1,1 1,0.4,1 0.4,1,1 0.5,0.5,0.5"),
        numberParameter("orbit", "ROUND,UP", &S::orbit, -360, 360, "The camera's place, in degrees")
            .offering("0,0 45,30 90,0 180,0 0,90"),
        numberParameter("zoom", "Z", &S::zoom, 0.25, 20, "Magnification")
            .offering("0.5 0.75 1 2 4"),
        numberParameter("light", "X,Y,Z,W", &S::light, -huge, huge,
                        "In world space; W is 0 for a direction")
            .onlyIf("not all 0, and W not negative",
                    [](const S &s) { return s.light != glm::vec4(0) && s.light.w >= 0; })
            .offering("0,1,1,0 1,0,0,0 0,0,4,1 2,2,3,1")
            .shownAs({{light, "GL_POSITION", ".position .halfVector"}}, 0.02F),
        numberParameter("ambient", "A", &S::ambient, 0, 1, "Ambient strength")
            .offering(strengths)
            .shownAs({{light, "GL_AMBIENT", ".ambient", "x light colour"}}, 0.005F),
        numberParameter("light-color", "R,G,B", &S::lightColor, 0, 1, "The light's colour")
            .offering(colors)
            .shownAs({{light, "GL_DIFFUSE", ".diffuse"}, {light, "GL_SPECULAR", ".specular"}}),
        numberParameter("spot", "DEG", &S::spot, 0, 180, "Half the cone's angle")
            .onlyIf("but either at most 90, or 180 for no cone",
                    [](const S &s) { return s.spot <= 90 || s.spot == 180; })
            .offering("10 20 30 45 180")
            .shownAs({{light, "GL_SPOT_CUTOFF", ".spotCutoff .spotCosCutoff"}}, 0.5F),
        numberParameter("spot-exponent", "N", &S::spotExponent, 0, 128,
                        "Fading towards the cone's rim")
            .offering("0 4 16 64")
            .shownAs({{light, "GL_SPOT_EXPONENT", ".spotExponent"}}, 0.25F),
        numberParameter("attenuation", "C,L,Q", &S::attenuation, 0, 1000, "Fall-off with distance")
            .onlyIf("not all 0", [](const S &s) { return s.attenuation != glm::vec3(0); })
            .offering("1,0,0 1,0.2,0 1,0,0.1")
            .shownAs({{light, "GL_*_ATTENUATION",
                       ".constantAttenuation .linearAttenuation .quadraticAttenuation"}}),
        numberParameter("lights", "N", &S::lights, 1, 8, "How many lights")
            .offering("1 2 3 4 5 6 7 8")
            .onKey('l', "One more light, up to 8"),
        numberParameter("color", "R,G,B", &S::color, 0, 1, "The model's colour")
            .offering(colors)
            .shownAs({{material, "GL_DIFFUSE", "gl_FrontMaterial gl_FrontLightProduct"},
                      {"glColor3f(...)", "red, green, blue", "gl_Color"}}),
        numberParameter("specular", "S", &S::specular, 0, 1, "Specular strength")
            .offering(strengths)
            .shownAs({{material, "GL_SPECULAR", ".specular", "grey"}}),
        numberParameter("shininess", "N", &S::shininess, 0, 128, "The highlight's exponent")
            .offering("2 8 32 64 128")
            .shownAs({{material, "GL_SHININESS", ".shininess"}}, 0.5F),
        numberParameter("emission", "R,G,B", &S::emission, 0, 1, "The model's own glow")
            .offering("0,0,0 0.2,0.2,0.2 0.3,0,0")
            .shownAs({{material, "GL_EMISSION", ".emission .sceneColor"}}),
        numberParameter("scene-ambient", "A", &S::sceneAmbient, 0, 1,
                        "Ambient light from no source")
            .offering(strengths)
            .shownAs({{model, "AMBIENT", "gl_LightModel .sceneColor", "grey"}}, 0.005F),
        termsParameter(),
        switchParameter("local-viewer", &S::localViewer, "Highlights follow the eye's true place"),
        switchParameter("two-sided", &S::twoSided, "Light back faces too"),
        switchParameter("separate-specular", &S::separateSpecular,
                        "Add highlights after the texture"),
        uniformParameter(),
        bindParameter(),
        showParameter(),
        numberParameter("show-range", "LO,HI", &S::showRange, -1e9, 1e9,
                        "The painted variable's scale; 0,0 suits its values")
            .onlyIf("with LO below HI",
                    [](const S &s) {
                        return s.showRange.x < s.showRange.y || s.showRange == glm::vec2(0);
                    })
            .offering("0,0 0,1 -1,1 0,10"),
        switchParameter("wireframe", &S::wireframe, "Draw the triangles' edges")
            .onKey('w', "Wireframe on / off"),
        switchParameter("show-normals", &S::showNormals, "Draw the vertex normals")
            .onKey('n', "Normals on / off"),
        numberParameter("frames", "N", &S::frames, 1, 3600,
                        "For render: numbered PNGs of one full turn"),
    };
}

std::string shellQuoted(const std::string &word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("+,-./:=_").find(char(c)) != std::string_view::npos;
    };
    if (std::all_of(word.begin(), word.end(), plain)) return word;
    return "'" + joined(split(word, '\''), "'\\''") + "'";
}

} // namespace

const std::vector<Parameter> &parameters() {
    static const std::vector<Parameter> all = table();
    return all;
}

const Parameter &parameter(std::string_view flag) {
    for (const Parameter &candidate : parameters())
        if (candidate.flag == flag) return candidate;
    throw std::logic_error("no parameter is called " + std::string(flag));
}

void applyChoices(const Choices &choices, Settings &settings) {
    for (const auto &[flag, text] : choices) parameter(flag).set(settings, text);
}

Settings settingsFrom(const Choices &choices) {
    Settings chosen, settings;
    applyChoices(choices, chosen);
    applyChoices(lessonOf(chosen).preset, settings);
    applyChoices(choices, settings);
    return settings;
}

std::string commandFor(const Settings &settings) {
    const Settings preset = settingsFrom({{"lesson", settings.lesson}});
    std::string command = "teapot-lab";
    for (const Parameter &p : parameters()) {
        // The window and `render` have different default sizes.
        const bool always = p.flag == "lesson" || p.flag == "size";
        if (!always && p.values(settings) == p.values(preset)) continue;
        for (const std::string &value : p.values(settings))
            command += " --" + p.flag + (p.valueName.empty() ? "" : " " + shellQuoted(value));
    }
    return command;
}
