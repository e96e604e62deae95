#pragma once

#include <GL/glew.h>

#include <filesystem>
#include <string>
#include <vector>

// Whatever fails here throws std::runtime_error, with a message written for the user.

struct ShaderSource {
    GLenum stage;     // GL_VERTEX_SHADER or GL_FRAGMENT_SHADER
    std::string name; // what error messages call it
    std::string text;
};

// One linked GLSL program.
class Shader {
  public:
    Shader() = default;
    Shader(const Shader &) = delete;
    Shader &operator=(const Shader &) = delete;
    ~Shader() { release(); }

    // If either init fails, the previous program stays in place.
    void init(const std::filesystem::path &vert, const std::filesystem::path &frag);
    void init(std::vector<ShaderSource> sources);

    void bind() const { glUseProgram(program_); }
    void unbind() const { glUseProgram(0); }
    void release(); // for owners that outlive the window

    GLuint id() const { return program_; }
    const std::vector<ShaderSource> &sources() const { return sources_; }

  private:
    GLuint program_ = 0;
    std::vector<ShaderSource> sources_;
};

// Starts GLEW for the current window, and checks that its driver can run GLSL 1.20.
void requireShaders();

// Where the running program's file is, so that it finds its shaders from any folder.
std::filesystem::path programFolder();

// Reads a shader as plain ASCII, with comments emptied and line numbers kept.
ShaderSource readShader(GLenum stage, const std::filesystem::path &path);

// The same pair, with the fragment shader's main run at the end of the vertex stage.
std::vector<ShaderSource> movedToVertexStage(ShaderSource vert, ShaderSource frag);

// Replaces an identifier, but not the longer ones that contain it.
std::string renamed(const std::string &text, const std::string &from, const std::string &to);

// Rewrites a driver's compile log as lines of "name:line: message".
std::string readableLog(const std::string &name, const std::string &log);
