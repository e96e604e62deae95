#include "feed.h"

#include "light_state.h"
#include "roles.h"
#include "values.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

Feed::Feed(const Scene &scene, const glm::mat4 &model, const PairProgram &shader) {
    glViewport(scene.viewport.x, scene.viewport.y, scene.viewport.z, scene.viewport.w);
    glScissor(scene.visible.x, scene.visible.y, scene.visible.z, scene.visible.w);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(scene.projection));
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(glm::value_ptr(scene.view));
    applyLighting(scene.lighting);
    glLoadMatrixf(glm::value_ptr(scene.view * model));
    glFrontFace(glm::determinant(model) < 0 ? GL_CW : GL_CCW); // a mirror turns the winding round
    if (shader.program == nullptr) return;

    shader.program->bind();
    const InputValues values(shader.reading, scene, model);
    for (const Input &input : shader.reading.inputs) {
        if (input.variable.isAttribute)
            addAttribute(*shader.program, input, values.of(input));
        else if (input.variable.kind == Variable::Sampler)
            setUniform(*shader.program, input.variable, {float(shader.textures.bindFor(input))});
        else
            setUniform(*shader.program, input.variable, values.of(input));
    }
}

void Feed::addAttribute(const Program &program, const Input &input,
                        const std::vector<float> &value) {
    using Source = AttributeSource;
    const GLint location = glGetAttribLocation(program.id(), input.variable.name.c_str());
    if (location < 0) return;
    Source::Stream stream = input.role != nullptr ? input.role->stream : Source::Constant;
    if (stream == Source::Normal && value.size() == 4) stream = Source::Normal4;

    // A matrix takes one location for each column.
    const size_t columns =
                     input.variable.kind == Variable::Matrix ? size_t(std::sqrt(value.size())) : 1,
                 rows = value.size() / columns;
    for (size_t column = 0; column < columns; ++column) {
        glm::vec4 constant(0, 0, 0, 1);
        if (input.role != nullptr) std::copy_n(value.data() + column * rows, rows, &constant.x);
        attributes_.push_back({location + GLint(column), stream, constant});
    }
}
