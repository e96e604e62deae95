#include "matrix_names.h"

#include "lab/base/text.h"

#include <algorithm>

namespace {

const char *const anyProduct =
    "model view projection model-view view-projection model-view-projection identity normal-matrix";

// Object, world, eye and clip space are 0 to 3. Returns the product that leads from one to another.
std::string productBetween(int from, int to) {
    const std::vector<std::string> steps = {"model", "view", "projection"};
    return joined({steps.begin() + std::min(from, to), steps.begin() + std::max(from, to)}, "-");
}

// The spaces on either side of "to" or "from", as in worldToClip.
std::pair<int, int> spacesNamedIn(const std::vector<std::string> &path) {
    static const std::map<std::string, int> spaces = {
        {"object", 0}, {"model", 0},      {"world", 1},     {"view", 2},
        {"camera", 2}, {"projection", 3}, {"resolution", 3}};
    int before = -1, after = -1;
    std::string link;
    for (const std::string &word : path) {
        if (word == "to" || word == "from") link = word;
        if (spaces.count(word) > 0) (link.empty() ? before : after) = spaces.at(word);
    }
    return link == "from" ? std::pair{after, before} : std::pair{before, after};
}

} // namespace

std::string rolesForMatrix(const Variable &variable, const Meaning &meaning) {
    if (meaning.has("texture") || meaning.has("uv") || meaning.has("color") ||
        meaning.has("part") || variable.size() == 4)
        return "identity";
    if (meaning.has("light") || meaning.has("shadow")) return "no-shadow";

    auto [from, to] = spacesNamedIn(meaning.path);
    if (from >= 0 && from == to) return anyProduct; // such as cameraToView
    if (from < 0 || to < 0) {
        const bool model = meaning.has("model") || meaning.has("world") || meaning.has("object"),
                   view = meaning.has("view") || meaning.has("camera"),
                   projection = meaning.has("projection");
        // A camera's projection is no view matrix.
        const bool cameraOwnsIt = projection && !model && !meaning.has("view");
        from = model ? 0 : view && !cameraOwnsIt ? 1 : 2;
        to = projection ? 3 : view ? 2 : 1;
    }
    const bool isNamed = from != 2 || to != 1 || meaning.has("view") || meaning.has("camera");
    const bool forNormals =
        meaning.has("normal") || (meaning.has("inverse") && meaning.has("transpose"));
    if (!isNamed && !forNormals && meaning.has("inverse")) return "model-inverse";
    if (!isNamed) return forNormals || variable.size() == 9 ? "normal-matrix" : anyProduct;
    if (meaning.has("normal") && from == 1 && to == 2)
        return "normal-matrix:eye view-inverse-transpose";
    // "The model's normal matrix" does not say where it leads.
    if (to == 1 && meaning.has("normal") && !meaning.has("world") && !meaning.has("inverse"))
        return "normal-matrix";
    if (forNormals && from == 0) return to == 1 ? "normal-matrix:world" : "normal-matrix:eye";

    std::string product = productBetween(from, to);
    if (forNormals) return product + "-inverse-transpose";
    if (meaning.has("inverse") != (from > to)) return product + "-inverse";
    // Some programs keep the projection in their camera.
    if (meaning.has("camera") && !meaning.has("view") && from == 1 && to == 2)
        return "view view-projection projection";
    if (meaning.has("camera") && !meaning.has("view") && from == 2)
        return "projection view-projection";
    return product;
}
