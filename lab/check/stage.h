#pragma once

#include "lab/model/mesh.h"

#include <glm/mat4x4.hpp>

// The geometry of the checks. It is laid out in eye space, and every normal has a positive z.

enum class Surface {
    Dome, // so fine that it does not matter where a shader evaluates, or whether it renormalises
    Wall, // flat, and as fine
    CoarseWall, // the same in two triangles
    Facets,     // two triangles whose corner normals splay apart
    Bowl,       // as fine as the dome, with every point equally far from nearLight
};

// A pose changes the modelview matrix and undoes that in the mesh, so the picture should not
// change.
enum class Pose {
    None,
    Moved,
    Turned,    // and moved
    Stretched, // unevenly, and turned and moved, all in a way that leaves sunDirection as it is
};

constexpr int pictureSide = 96;
constexpr glm::vec3 stageCentre{0, 0, -8}, sunDirection{0.6, 0.48, 0.64}, nearLight{0.9, 0.6, -4.2};

glm::mat4 stageProjection();
glm::mat4 poseMatrix(Pose pose);
Mesh posedMesh(Surface surface, Pose pose);

// The same flat triangles, cut small, with their normals interpolated but not renormalised.
Mesh subdividedMesh(Surface surface);
