#include "company.h"

#include "lab/base/text.h"
#include "lab/glsl/declarations.h"
#include "matrix_names.h"
#include "naming.h"
#include "roles.h"
#include "words.h"

#include <algorithm>

namespace {

// A light with both a place and a direction is a spotlight, so a bare "cutoff" is its cone.
void findBareCones(Reading &reading) {
    if (!reading.has("light-position") || !(reading.has("to-light") || reading.has("from-light")))
        return;
    for (Input &input : reading.inputs)
        if (input.role == nullptr && !input.isFinal && input.variable.type == GL_FLOAT &&
            input.meaning.has("cone") && !input.meaning.has("shadow"))
            offer(input, "cone-cosine cone-degrees cone-radians");
}

// Beside its own cosine, as in OpenGL, a cutoff is an angle.
void findConeAngles(Reading &reading) {
    for (const Input &cosine : reading.inputs) {
        if (!cosine.isCone() || !cosine.meaning.has("cosine")) continue;
        for (Input &input : reading.inputs)
            if (input.is("cone-cosine") && !input.options.empty() &&
                input.meaning.has("outer") == cosine.meaning.has("outer")) {
                offer(input, "cone-degrees cone-radians");
            }
    }
}

// Beside the model's normal matrix, the view's is for turning a light's direction.
void findViewsNormalMatrix(Reading &reading) {
    const auto isModels = [](const Input &input) {
        return input.is("normal-matrix") && input.options.empty();
    };
    if (std::none_of(reading.inputs.begin(), reading.inputs.end(), isModels)) return;
    for (Input &input : reading.inputs)
        if (input.is("normal-matrix") && input.options.size() == 2)
            offer(input, input.options[1]->name);
}

// A "model-view" that is multiplied by the model's matrix has none in it yet.
void findViewByAnotherName(const Uses &uses, Reading &reading) {
    const Input *model = reading.find("model");
    if (model == nullptr || reading.has("view")) return;
    for (Input &input : reading.inputs)
        if (input.is("model-view") && !input.isFinal &&
            uses.products.count({input.variable.name, model->variable.name}) > 0) {
            offer(input, "view");
            input.why = "what it is multiplied by";
        }
}

// In eye space the eye needs no position. So if a pair is given one, and its model-view matrix only
// takes a vertex to the screen, that matrix is its camera.
bool modelViewIsCamera(const Pair &pair, const Uses &uses, const Reading &reading) {
    const Input *modelView = reading.find("model-view"), *projection = reading.find("projection");
    if (modelView == nullptr || projection == nullptr || !reading.has("eye-position")) return false;
    const std::string &name = modelView->variable.name;
    return uses.products.count({projection->variable.name, name}) > 0 &&
           pair.vertCode().lineOf(name, 2) == 0 && pair.fragCode().lineOf(name, 1) == 0;
}

// Even a matrix that is declared and then forgotten counts, so that forgetting it shows.
void findMissingMatrices(const Pair &pair, const Uses &uses, Reading &reading) {
    std::string named;
    for (const auto &[name, storage] : globalsIn(pair.vertCode()))
        if (const auto type = pair.desktop().typeOf.find(name);
            type != pair.desktop().typeOf.end() && startsWith(type->second, "mat4")) {
            Variable matrix{
                name, false, GL_FLOAT_MAT4, "mat4", Variable::Matrix, std::vector<float>(16)};
            const std::string product = rolesForMatrix(matrix, meaningOf(matrix, ""));
            if (product.find(' ') == std::string::npos) named += " " + product + " ";
        }
    for (const Input &input : reading.inputs) {
        if (input.role == nullptr || input.role->family != Role::Matrix) continue;
        if (input.options.size() > 3) return; // the trial will find the right product
        named += " " + input.role->name + " ";
        for (const Role *option : input.options) named += " " + option->name + " ";
    }
    const auto says = [&](const char *part) { return named.find(part) != std::string::npos; };
    if (pair.reads("gl_ModelViewMatrix") || pair.reads("gl_ModelViewProjectionMatrix") ||
        pair.reads("gl_ProjectionMatrix"))
        return;
    // With no way to turn a normal, the shader's world can only be the model's own space.
    reading.hasModel = says(" model ") || says("normal-matrix") || says("model-inverse") ||
                       says("model-view-inverse") ||
                       (says(" model-view ") && !modelViewIsCamera(pair, uses, reading));
    reading.hasView = says("view");
    reading.hasProjection = says("projection");
}

// It is given an eye, and uses OpenGL's matrices only to reach the screen.
bool lightsModelInItsOwnSpace(const Pair &pair, const Reading &reading) {
    const auto isMatrix = [](const Input &input) {
        return input.variable.kind == Variable::Matrix;
    };
    return reading.has("eye-position") && !pair.reads("gl_NormalMatrix") &&
           !pair.reads("gl_ModelViewMatrix") &&
           std::none_of(reading.inputs.begin(), reading.inputs.end(), isMatrix);
}

// With only a model-view matrix to move it by, a light was given beside the model's own vertices.
void findLightsInObjectSpace(const Uses &uses, Reading &reading) {
    if (reading.has("model") || reading.has("view")) return;
    std::vector<std::string> matrices = {"gl_ModelViewMatrix"};
    for (const Input &input : reading.inputs)
        if (input.is("model-view")) matrices.push_back(input.variable.name);
    for (Input &input : reading.inputs) {
        const std::string name = withoutSubscripts(input.variable.name);
        for (const std::string &matrix : matrices)
            if (input.is("light-position") && input.spaceIsOpen &&
                uses.products.count({matrix, name}) > 0) {
                readRole("light-position:object", input);
                input.why += ", and what it is multiplied by";
            }
    }
}

} // namespace

Space usualSpace(const Pair &pair, const Reading &reading) {
    const bool knowsWorld = !reading.has("model-view") || reading.has("view") ||
                            reading.has("model") || !reading.hasModel;
    return knowsWorld || usesBuiltInVertices(pair) ? Space::World : Space::Eye;
}

void readFromCompany(const Pair &pair, const Uses &uses, Reading &reading) {
    const bool likeALesson = usesBuiltInVertices(pair);
    findBareCones(reading);
    findConeAngles(reading);
    findViewsNormalMatrix(reading);
    findViewByAnotherName(uses, reading);
    if (likeALesson)
        reading.hasModel = pair.declares("lightPos") || !lightsModelInItsOwnSpace(pair, reading);
    else
        findMissingMatrices(pair, uses, reading);
    const Space usual = usualSpace(pair, reading);
    for (Input &input : reading.inputs)
        if (input.spaceIsOpen && usual == Space::Eye) input.space = usual;
    if (!likeALesson || !pair.declares("lightPos")) findLightsInObjectSpace(uses, reading);
}
