#include "flag_table.h"

#include "special_parameters.h"

#include <stdexcept>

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
            .forAllPanes(),
        paneParameter().forAllPanes(),
        textParameter("label", "TEXT", &S::label,
                      "A pane's caption, in place of what sets it apart", "a few words"),
        optionalColor("background", &S::background, "The colour behind the model")
            .offering("0,0,0 0.16,0.17,0.2 0.92,0.9,0.84 1,1,1"),
        numberParameter("samples", "N", &S::samples, 1, 16, "Edge smoothing; 1 is none")
            .offering("1 4")
            .forAllPanes(),
        numberParameter("wipe", "X", &S::wipe, 0, 1, "Where the wipe divides")
            .offering("0.25 0.5 0.75")
            .forAllPanes(),
        numberParameter("heat-max", "N", &S::heatMax, 1, 255, "The top of the heat map's scale")
            .offering("4 16 64 128 255")
            .forAllPanes(),
        modelParameter().onKey('o', "Next shape"),
        numberParameter("detail", "N", &S::detail, 1, 512,
                        "Tessellation of every shape but the teapot")
            .offering("1 2 4 8 16 32 64 128 256"),
        numberParameter("teapot-detail", "N", &S::teapotDetail, 1, 128,
                        "Quads along each of the teapot's patches; 7 is GLUT's")
            .offering("1 2 3 4 7 16 32"),
        textParameter("texture", "FILE", &S::texture, "A PNG, JPEG, BMP or TGA file for unit 0",
                      "a file's path"),
        numberParameter("angle", "DEG", &S::angle, -huge, huge, "The tutorial's three rotations"),
        numberParameter("time", "SECONDS", &S::time, 0, 1e9, "The uniform time"),
        switchParameter("paused", &S::paused, "Pause the turning")
            .onKey(' ', "Pause / go on")
            .forAllPanes(),
        numberParameter("size", "WxH", &S::size, 1, 32768, "Pixels, up to the driver's limit")
            .forAllPanes(),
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
        numberParameter("lights", "N", &S::lights, 1, mostLights, "How many lights")
            .onlyIf("with those of --add-light counted in",
                    [](const S &s) { return s.lights + int(s.addedLights.size()) <= mostLights; })
            .offering("1 2 3 4 5 6 7 8")
            .onKey('l', "One more light, up to 8"),
        addLightParameter(),
        materialParameter(), // ahead of its parts, which then overrule it
        optionalColor("material-ambient", &S::materialAmbient,
                      "The material's ambient colour, if not --color")
            .shownAs({{material, "GL_AMBIENT", ".ambient"}}),
        numberParameter("color", "R,G,B", &S::color, 0, 1, "The model's colour")
            .offering(colors)
            .shownAs({{material, "GL_DIFFUSE", "gl_FrontMaterial gl_FrontLightProduct"},
                      {"glColor3f(...)", "red, green, blue", "gl_Color"}}),
        specularParameter().offering(strengths).shownAs({{material, "GL_SPECULAR", ".specular"}}),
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
        enumParameter("highlight", "KIND", &S::highlight, {"blinn", "phong"},
                      "The halfway vector, or the reflected ray")
            .onKey('b', "Blinn's highlight / Phong's"),
        switchParameter("bent-normals", &S::bentNormals,
                        "Put normals through the modelview matrix, which is wrong"),
        switchParameter("local-viewer", &S::localViewer, "Highlights follow the eye's true place"),
        switchParameter("two-sided", &S::twoSided, "Light back faces too"),
        switchParameter("separate-specular", &S::separateSpecular,
                        "Add highlights after the texture"),
        uniformParameter(),
        bindParameter(),
        textParameter("show", "NAME[@LINE]", &S::show, "Paints one of the shader's variables",
                      "a variable's name, and perhaps @ and a line that sets it"),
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
        switchParameter("show-lights", &S::showLights, "Mark each light, and draw its cone")
            .onKey('k', "Cones on / off"),
        numberParameter("frames", "N", &S::frames, 1, 3600,
                        "For render: how many pictures, of one full turn or of a sweep")
            .forAllPanes(),
        sweepParameter().forAllPanes(),
    };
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
