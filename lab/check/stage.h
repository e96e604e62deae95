#pragma once

#include "lab/mesh/mesh.h"

#include <glm/mat4x4.hpp>

// The geometry of the checks, laid out in eye space.

enum class Surface {
    Dome,   // every normal has a positive z
    Wall,   // flat, in two triangles
    Facets, // two triangles whose corner normals splay apart
    Bowl,   // with the dome's normals, and every point equally far from nearLight
    Hills,  // for random scenes: large triangles at many depths, and normals that face away too
    Sample, // the dome in fewer pixels, for measuring
    Ball,   // with normals that point every way
    Slope,  // the wall, with its corners at very different distances from the eye
};

// A pose moves the model and the camera, and undoes that in the mesh and the lights, so the picture
// should not change.
enum class Pose {
    None,
    Moved,
    Turned,    // and moved
    Stretched, // unevenly, and turned and moved, all in a way that leaves sunDirection as it is
    Widened,   // along the wall, whose normal no wrong matrix can then bend
    Shrunk, // and turned. Only here does gl_NormalMatrix give normals that are not of unit length
};

constexpr glm::vec3 stageCentre{0, 0, -8}, sunDirection{0.6, 0.48, 0.64}, nearLight{0.9, 0.6, -4.2},
    wallLight{0.7, 0.5, -5.6};
// Lit from this direction, the hills show even a highlight that is flipped.
constexpr glm::vec3 nearTheEye{-0.1, 0.15, 1};

int pictureSide(Surface surface);
int middlePixel(Surface surface);
glm::mat4 stageProjection();
glm::mat4 poseMatrix(Pose pose);   // the modelview matrix
glm::mat4 cameraMatrix(Pose pose); // the view matrix, which is part of it
Mesh surfaceMesh(Surface surface);
Mesh posed(Mesh mesh, Pose pose);
