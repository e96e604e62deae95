#pragma once

#include <GL/glew.h>

#include <string>
#include <vector>

struct ShaderSource {
    GLenum stage;     // GL_VERTEX_SHADER or GL_FRAGMENT_SHADER
    std::string name; // what error messages call it
    std::string text;
    // Where each line came from, as "file:line", once lines have been added to the file's own.
    std::vector<std::string> places{};

    std::string placeOf(int line) const;
};

// One linked GLSL program.
class Program {
  public:
    Program() = default;
    Program(const Program &) = delete;
    Program &operator=(const Program &) = delete;
    ~Program() { glDeleteProgram(program_); }

    // Throws the driver's messages, and then the previous program stays in place.
    void init(const std::vector<ShaderSource> &sources);
    static void requireCompiles(const ShaderSource &source); // throws likewise

    void bind() const { glUseProgram(program_); }
    void unbind() const { glUseProgram(0); }
    GLuint id() const { return program_; }

  private:
    GLuint program_ = 0;
};

// Rewrites a driver's compile log as lines of "file:line: message", with that line's text below.
std::string readableLog(const ShaderSource &source, const std::string &log);

// The first of those lines that is an error.
std::string firstError(const std::string &message);
