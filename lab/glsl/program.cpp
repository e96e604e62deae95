#include "program.h"

#include <cstdio>
#include <sstream>
#include <stdexcept>

namespace {

// Shaders and programs have the same pair of log functions.
std::string infoLog(GLuint object, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint length = 0;
    get(object, GL_INFO_LOG_LENGTH, &length);
    std::string log(length, '\0');
    getLog(object, length, &length, log.data());
    return log.substr(0, length);
}

void compileInto(GLuint program, const ShaderSource &source) {
    const GLuint object = glCreateShader(source.stage);
    glAttachShader(program, object);
    glDeleteShader(object); // it now lives exactly as long as the program
    const char *text = source.text.c_str();
    glShaderSource(object, 1, &text, nullptr);
    glCompileShader(object);
    GLint compiled = GL_FALSE;
    glGetShaderiv(object, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE)
        throw std::runtime_error(
            readableLog(source.name, infoLog(object, glGetShaderiv, glGetShaderInfoLog)));
}

} // namespace

void Program::init(const std::vector<ShaderSource> &sources) {
    Program candidate; // deletes the new program on failure, and the old one on success
    candidate.program_ = glCreateProgram();
    for (const ShaderSource &source : sources) compileInto(candidate.program_, source);
    glLinkProgram(candidate.program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(candidate.program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        throw std::runtime_error(
            readableLog(sources.at(0).name + " and " + sources.at(1).name + " do not link",
                        infoLog(candidate.program_, glGetProgramiv, glGetProgramInfoLog)));
    std::swap(program_, candidate.program_);
}

std::string readableLog(const std::string &name, const std::string &log) {
    std::string result;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        if (line.empty()) continue;
        char number[10] = "";
        int length = 0; // of the driver's own prefix; Mesa, NVIDIA and AMD each have one
        for (const char *prefix :
             {"%*d:%9[0-9](%*d): %n", "%*d(%9[0-9]) : %n", "ERROR: %*d:%9[0-9]: %n"})
            if (length == 0 && std::sscanf(line.c_str(), prefix, number, &length) != 1) length = 0;
        result += (result.empty() ? "" : "\n") + name;
        result += (length > 0 ? ":" + std::string(number) : "") + ": " + line.substr(length);
    }
    return result.empty() ? name + ": the driver gave no reason" : result;
}
