#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

// Flags, without their dashes, and the text of their values.
using Choices = std::vector<std::pair<std::string, std::string>>;

enum class Shading { PerPixel, PerVertex, Fixed, Flat };
inline const std::vector<std::string> shadingNames = {"per-pixel", "per-vertex", "fixed", "flat"};
inline const std::string &nameOf(Shading shading) {
    return shadingNames.at(size_t(shading));
}

inline bool isAtVertices(Shading shading) {
    return shading == Shading::PerVertex || shading == Shading::Flat;
}

enum class View { Single, SideBySide, Wipe, Difference };

struct Terms {
    bool ambient = true, diffuse = true, specular = true;

    bool none() const { return !ambient && !diffuse && !specular; }
};

enum class HighlightModel { Blinn, Phong };

struct AddedLight {
    glm::vec4 position{0};
    glm::vec3 color{1};
};

constexpr int mostLights = 8;
constexpr glm::vec3 unsetColor{-1};
constexpr float degreesPerSecond = 6;

// Everything that decides the picture. The defaults are the tutorial's.
struct Settings {
    std::string lesson = "tutorial";
    std::vector<std::string> shader; // your own vertex and fragment file, or empty
    Shading shading = Shading::PerPixel;
    View view = View::Single;
    float wipe = 0.5F;          // where the wipe divides, as a share of the width
    int heatMax = 16;           // the difference, of 255, at the top of the heat map's scale
    std::vector<Choices> panes; // each is these settings, and its own
    std::set<std::string>
        given; // the flags that were typed, which a pane's own lesson leaves alone
    std::string label;
    glm::vec3 background = unsetColor; // or the lesson's
    int samples = 4;

    std::string model;   // a shape or a file; empty for the lesson's scenery
    std::string texture; // a file; empty for the lesson's pattern
    int detail = 8, teapotDetail = 7;
    glm::vec3 scale{1};
    float angle = 0; // degrees
    float time = 0;  // seconds
    bool paused = false;

    glm::ivec2 size{500, 500};
    glm::vec2 orbit{0}; // degrees round and above the model
    float zoom = 1;

    glm::vec4 light{0, 1, 1, 0}; // world space
    glm::vec3 lightColor{1};
    glm::vec3 attenuation{1, 0, 0};
    float spot = 180, spotExponent = 0;
    int lights = 1;
    std::vector<AddedLight> addedLights;

    glm::vec3 color{1, 0, 0}, emission{0}, specular{0};
    glm::vec3 materialAmbient = unsetColor; // or the colour
    std::string material;                   // the last one that was chosen from the table
    float ambient = 0, sceneAmbient = 0, shininess = 32;
    HighlightModel highlight = HighlightModel::Blinn;
    bool bentNormals = false;
    Terms terms;
    bool localViewer = false, twoSided = false, separateSpecular = false;
    std::map<std::string, std::vector<float>> uniforms;
    std::map<std::string, std::string> binds; // the roles of inputs, by name

    std::string show;       // a variable to paint in place of the colour
    glm::vec2 showRange{0}; // of its scale; empty to suit its values

    bool wireframe = false, showNormals = false, showLights = false;
    int frames = 0;                  // of one turn; 0 is a single picture
    std::vector<std::string> sweeps; // as NAME=FROM:TO
};
