#include "overlays.h"

namespace {

void paint(const glm::vec4 &color) {
    glMaterialfv(GL_FRONT, GL_EMISSION, &color.r);
}

void drawWireframe(const Feed &feed, const MeshBuffer &mesh) {
    glDisable(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1, -1);
    paint({0.8, 0.8, 0.8, 1});
    feed.draw(mesh);
}

// Each line has the same vertex at both ends, and the shader pushes the second one out.
void drawNormals(const Feed &feed, const std::vector<Vertex> &vertices) {
    constexpr size_t mostLines = 5000; // more would hide the model
    const float length = vertices.size() > 1000 ? 0.15F : 0.4F;
    Mesh lines;
    lines.primitive = Mesh::Lines;
    std::vector<float> reaches;
    for (size_t i = 0; i < vertices.size(); i += 1 + vertices.size() / mostLines)
        for (const float reach : {0.0F, length}) {
            lines.indices.push_back(uint32_t(lines.vertices.size()));
            lines.vertices.push_back(vertices[i]);
            reaches.push_back(reach);
        }

    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glClientActiveTexture(SurfaceProgram::reachUnit);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexCoordPointer(1, GL_FLOAT, 0, reaches.data());
    glClientActiveTexture(GL_TEXTURE0);
    paint({0.2, 0.9, 0.4, 1});
    feed.draw(MeshBuffer(lines));
    glPopClientAttrib();
    glMultiTexCoord1f(SurfaceProgram::reachUnit, 0);
}

} // namespace

void drawOverlays(SceneDrawer &drawer, const Scene &scene) {
    if (!scene.wireframe && !scene.showNormals) return;
    drawer.forEachSurface(scene, SurfaceShows::Paint,
                          [&](const Feed &feed, const MeshBuffer &mesh) {
                              glLineWidth(scene.viewport.w < 1400 ? 1 : 2);
                              if (scene.wireframe) drawWireframe(feed, mesh);
                              if (scene.showNormals) drawNormals(feed, mesh.mesh().vertices);
                          });
}
