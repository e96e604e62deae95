#pragma once

#include "lab/gl/objects.h"

#include <map>
#include <memory>
#include <optional>

// The meshes in use: the built-in shapes, made when first drawn, and the user's own.
class Models {
  public:
    explicit Models(std::optional<Mesh> own);

    // A name that is not a shape's means the user's own model.
    void draw(const std::string &name, int detail);
    void drawSolid(const std::string &name, int detail, bool costlyFragments); // not as lines
    const std::vector<Vertex> &verticesOf(const std::string &name, int detail);

  private:
    struct Model {
        Model(Mesh mesh, int madeAtDetail)
            : buffer(mesh), vertices(std::move(mesh.vertices)), detail(madeAtDetail) {}

        MeshBuffer buffer;
        std::vector<Vertex> vertices;
        int detail;
    };
    const Model &find(const std::string &name, int detail);

    std::unique_ptr<Model> own_;
    std::map<std::string, std::unique_ptr<Model>> shapes_;
    std::vector<Vertex> teapotVertices_;
};
