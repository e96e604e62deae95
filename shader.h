#pragma once

#include <GL/glew.h>

#include <filesystem>

// A vertex and a fragment shader, linked into one GLSL program.
class Shader {
  public:
    Shader() = default;
    Shader(const Shader &) = delete;
    Shader &operator=(const Shader &) = delete;
    ~Shader() { release(); }

    // On failure it throws a message for the user, and the previous program stays in place.
    void init(const std::filesystem::path &vert, const std::filesystem::path &frag);
    void release();

    void bind() const { glUseProgram(program_); }
    void unbind() const { glUseProgram(0); }

    // For glUniform. It is -1 if the program does not use that uniform.
    GLint uniform(const char *name) const { return glGetUniformLocation(program_, name); }

  private:
    void compile(GLenum stage, const std::filesystem::path &path) const;

    GLuint program_ = 0;
};

// Where the running program's file is, so that it finds its shaders from any folder.
std::filesystem::path programFolder();
