#include "uniforms.h"

#include "lab/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace {

std::pair<Uniform::Kind, size_t> kindAndSize(GLenum type) {
    switch (type) {
    case GL_FLOAT: return {Uniform::Float, 1};
    case GL_FLOAT_VEC2: return {Uniform::Float, 2};
    case GL_FLOAT_VEC3: return {Uniform::Float, 3};
    case GL_FLOAT_VEC4: return {Uniform::Float, 4};
    case GL_INT:
    case GL_BOOL: return {Uniform::Integer, 1};
    case GL_INT_VEC2:
    case GL_BOOL_VEC2: return {Uniform::Integer, 2};
    case GL_INT_VEC3:
    case GL_BOOL_VEC3: return {Uniform::Integer, 3};
    case GL_INT_VEC4:
    case GL_BOOL_VEC4: return {Uniform::Integer, 4};
    case GL_FLOAT_MAT2: return {Uniform::Matrix, 4};
    case GL_FLOAT_MAT3: return {Uniform::Matrix, 9};
    case GL_FLOAT_MAT4: return {Uniform::Matrix, 16};
    case GL_SAMPLER_2D: return {Uniform::Sampler, 0};
    default: return {Uniform::Other, 0};
    }
}

} // namespace

bool Uniform::startsAtZero() const {
    return kind != Sampler &&
           std::all_of(initial.begin(), initial.end(), [](float value) { return value == 0; });
}

std::vector<Uniform> uniformsOf(const Program &program) {
    std::vector<Uniform> uniforms;
    GLint count = 0;
    glGetProgramiv(program.id(), GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1024> text{};
        GLint elements = 0;
        GLenum type = 0;
        glGetActiveUniform(program.id(), index, text.size(), nullptr, &elements, &type,
                           text.data());
        const std::string name = text.data();
        if (startsWith(name, "gl_")) continue;
        const auto [kind, size] = kindAndSize(type);
        const std::string array = name.back() == ']' ? name.substr(0, name.rfind('[')) : name;
        for (GLint element = 0; element < elements; ++element) {
            Uniform uniform{elements > 1 ? array + "[" + std::to_string(element) + "]" : name, kind,
                            std::vector<float>(size)};
            const GLint location = glGetUniformLocation(program.id(), uniform.name.c_str());
            if (location < 0) continue;
            if (size > 0) glGetUniformfv(program.id(), location, uniform.initial.data());
            uniforms.push_back(std::move(uniform));
        }
    }
    return uniforms;
}

void setUniform(const Program &program, const Uniform &uniform, const std::vector<float> &value) {
    const GLint location = glGetUniformLocation(program.id(), uniform.name.c_str());
    const size_t size = value.size();
    if (uniform.kind == Uniform::Float) {
        std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}.at(size - 1)(
            location, 1, value.data());
    } else if (uniform.kind == Uniform::Integer) {
        std::array<GLint, 4> whole{};
        for (size_t i = 0; i < size; ++i) whole.at(i) = GLint(std::lround(value[i]));
        std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}.at(size - 1)(
            location, 1, whole.data());
    } else if (uniform.kind == Uniform::Matrix) {
        (size == 4   ? glUniformMatrix2fv
         : size == 9 ? glUniformMatrix3fv
                     : glUniformMatrix4fv)(location, 1, GL_FALSE, value.data());
    }
}
