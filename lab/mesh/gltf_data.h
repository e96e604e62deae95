#pragma once

#include "lab/base/files.h"
#include "model_text.h"

#include <glm/vec4.hpp>
#include <nlohmann/json.hpp>

#include <list>

using Json = nlohmann::json;

// An array of up to four numbers at a time, read where it lies. A matrix is four such columns.
struct Accessor {
    uint64_t count = 0, width = 1, stride = 0;
    NumberType type{NumberType::Float, 4};
    bool normalized = false;
    std::string_view bytes{}; // all zeros if there are none
    std::map<uint64_t, glm::dvec4> sparse{};

    glm::dvec4 operator[](uint64_t index) const; // throws if it is out of range
};

// A glTF file of version 1 or 2, as JSON or binary: its description, and the numbers behind that.
class GltfData {
  public:
    explicit GltfData(const fs::path &path);

    const Json &root() const { return root_; }
    // Version 2 refers to things by number, and version 1 by name.
    const Json &item(const char *kind, const Json &id) const;
    const Accessor &accessor(const Json &id);
    // A primitive's attributes by name, and its "indices".
    const std::map<std::string, Accessor> &arraysOf(const Json &primitive);

    std::vector<fs::path> filesRead;

  private:
    std::string_view buffer(const Json &id);
    std::string_view view(const Json &id);
    Accessor located(Accessor accessor, const Json &place);
    std::map<std::string, Accessor> decompressed(const Json &primitive, const Json &draco);

    fs::path folder_;
    std::string bytes_;
    std::string_view binaryChunk_;
    Json root_;
    std::map<const char *, std::string> buffers_; // by their URI's place in root_
    std::map<const Json *, Accessor> accessors_;
    std::map<const Json *, std::map<std::string, Accessor>> primitives_;
    std::list<std::vector<double>> decompressed_;
};

// A member that may be absent, and is then null.
const Json &member(const Json &object, std::initializer_list<const char *> path);
