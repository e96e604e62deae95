#include "variables.h"

#include "lab/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace {

struct Type {
    const char *name;
    Variable::Kind kind;
    size_t size;
};

Variable variableOf(const std::string &name, GLenum type, bool isAttribute) {
    using V = Variable;
    static const std::map<GLenum, Type> types = {
        {GL_FLOAT, {"float", V::Float, 1}},
        {GL_FLOAT_VEC2, {"vec2", V::Float, 2}},
        {GL_FLOAT_VEC3, {"vec3", V::Float, 3}},
        {GL_FLOAT_VEC4, {"vec4", V::Float, 4}},
        {GL_INT, {"int", V::Integer, 1}},
        {GL_INT_VEC2, {"ivec2", V::Integer, 2}},
        {GL_INT_VEC3, {"ivec3", V::Integer, 3}},
        {GL_INT_VEC4, {"ivec4", V::Integer, 4}},
        {GL_BOOL, {"bool", V::Integer, 1}},
        {GL_BOOL_VEC2, {"bvec2", V::Integer, 2}},
        {GL_BOOL_VEC3, {"bvec3", V::Integer, 3}},
        {GL_BOOL_VEC4, {"bvec4", V::Integer, 4}},
        {GL_UNSIGNED_INT, {"uint", V::Unsigned, 1}},
        {GL_UNSIGNED_INT_VEC2, {"uvec2", V::Unsigned, 2}},
        {GL_UNSIGNED_INT_VEC3, {"uvec3", V::Unsigned, 3}},
        {GL_UNSIGNED_INT_VEC4, {"uvec4", V::Unsigned, 4}},
        {GL_FLOAT_MAT2, {"mat2", V::Matrix, 4}},
        {GL_FLOAT_MAT3, {"mat3", V::Matrix, 9}},
        {GL_FLOAT_MAT4, {"mat4", V::Matrix, 16}},
        {GL_SAMPLER_1D, {"sampler1D", V::Sampler, 1}},
        {GL_SAMPLER_2D, {"sampler2D", V::Sampler, 1}},
        {GL_SAMPLER_3D, {"sampler3D", V::Sampler, 1}},
        {GL_SAMPLER_CUBE, {"samplerCube", V::Sampler, 1}},
        {GL_SAMPLER_2D_RECT, {"sampler2DRect", V::Sampler, 1}},
        {GL_SAMPLER_2D_ARRAY, {"sampler2DArray", V::Sampler, 1}},
        {GL_SAMPLER_2D_SHADOW, {"sampler2DShadow", V::Sampler, 1}},
        {GL_SAMPLER_CUBE_SHADOW, {"samplerCubeShadow", V::Sampler, 1}},
        {GL_SAMPLER_2D_ARRAY_SHADOW, {"sampler2DArrayShadow", V::Sampler, 1}}};
    const Type known = types.count(type) > 0 ? types.at(type) : Type{"other", V::Other, 0};
    return {name, isAttribute, type, known.name, known.kind, std::vector<float>(known.size)};
}

// Attributes and uniforms are listed in the same way.
void addActive(std::vector<Variable> &all, GLuint program, bool attributes) {
    GLint count = 0;
    glGetProgramiv(program, attributes ? GL_ACTIVE_ATTRIBUTES : GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1024> text{};
        GLint elements = 0;
        GLenum type = 0;
        (attributes ? glGetActiveAttrib : glGetActiveUniform)(program, index, text.size(), nullptr,
                                                              &elements, &type, text.data());
        const std::string name = text.data();
        if (name.empty() || startsWith(name, "gl_")) continue;
        const std::string array = name.back() == ']' ? name.substr(0, name.rfind('[')) : name;
        for (GLint element = 0; element < elements; ++element) {
            Variable variable =
                variableOf(elements > 1 ? array + "[" + std::to_string(element) + "]" : name, type,
                           attributes);
            const GLint location = glGetUniformLocation(program, variable.name.c_str());
            if (location >= 0 && variable.kind < Variable::Sampler)
                glGetUniformfv(program, location, variable.initial.data());
            if (attributes || location >= 0) all.push_back(std::move(variable));
        }
    }
}

} // namespace

bool Variable::startsAtZero() const {
    return std::all_of(initial.begin(), initial.end(), [](float value) { return value == 0; });
}

std::vector<Variable> variablesOf(const Program &program) {
    std::vector<Variable> all;
    for (const bool attributes : {true, false}) addActive(all, program.id(), attributes);
    return all;
}

void setUniform(const Program &program, const Variable &uniform, const std::vector<float> &value) {
    const GLint location = glGetUniformLocation(program.id(), uniform.name.c_str());
    const size_t size = value.size();
    std::array<GLint, 4> whole{};
    for (size_t i = 0; i < std::min(size, whole.size()); ++i)
        whole[i] = GLint(std::lround(value[i]));
    switch (uniform.kind) {
    case Variable::Float:
        return std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}.at(size - 1)(
            location, 1, value.data());
    case Variable::Integer:
    case Variable::Sampler:
        return std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}.at(size - 1)(
            location, 1, whole.data());
    case Variable::Unsigned:
        return std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}.at(size - 1)(
            location, 1, reinterpret_cast<const GLuint *>(whole.data()));
    case Variable::Matrix:
        return std::array{glUniformMatrix2fv, glUniformMatrix3fv, glUniformMatrix4fv}.at(
            size_t(std::sqrt(size)) - 2)(location, 1, GL_FALSE, value.data());
    case Variable::Other: return;
    }
}
