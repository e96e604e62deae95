#pragma once

#include "lab/glsl/pair.h"
#include "lab/image/patterns.h"
#include "lighting.h"
#include "settings.h"

#include <glm/mat4x4.hpp>

struct Prop {
    std::string model; // a shape's name; any other means the user's file
    int detail = 0;
    glm::mat4 matrix{1};
    bool frontOnly = false;
    std::optional<PairChoice> unlit{}; // shaders of its own, which take no light
    bool isFaceted = false;            // each face has its own normal
};

// Everything that decides one pane's picture, as plain values.
struct Scene {
    Shading shading = Shading::PerPixel;
    PairChoice shaders;
    std::string whyNotFixed; // empty if fixed function can express the equation

    // x, y, width and height, in pixels from the bottom left. Only the visible part is drawn.
    glm::ivec4 viewport{0}, visible{0};
    glm::mat4 view{1}, projection{1};
    glm::vec4 background{0, 0, 0, 1};

    std::vector<Prop> props;
    Pattern pattern = Pattern::Tiles; // unless the user has given a texture
    std::string texture;              // its file
    bool textureRepeats = true;
    glm::vec3 centre{0}; // from which a light has a direction

    Lighting lighting; // in world space
    glm::vec3 termStrengths{0, 1,
                            0}; // ambient, diffuse and specular, for shaders that want them apart
    float time = 0;

    std::string shown; // the variable that is painted, if any
    glm::vec2 shownRange{0};
    bool wireframe = false, showNormals = false;

    // The same view, in a square picture of its own.
    Scene inSquare(int side) const {
        Scene square = *this;
        square.viewport = square.visible = {0, 0, side, side};
        square.projection[0][0] = projection[1][1];
        return square;
    }
};
