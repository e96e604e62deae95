#pragma once

#include "scene_drawer.h"

// The wireframe and the normals, if the scene has them, over surfaces that are in the depth buffer.
void drawOverlays(SceneDrawer &drawer, const Scene &scene);
