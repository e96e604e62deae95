#include "program.h"

#include "lab/base/text.h"

#include <algorithm>
#include <regex>
#include <set>
#include <stdexcept>
#include <utility>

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
            readableLog(source, infoLog(object, glGetShaderiv, glGetShaderInfoLog)));
}

} // namespace

std::string ShaderSource::placeOf(int line) const {
    if (places.empty()) return name + ":" + std::to_string(line);
    return places[std::clamp(line, 1, int(places.size())) - 1];
}

void Program::requireCompiles(const ShaderSource &source) {
    Program scratch;
    scratch.program_ = glCreateProgram();
    compileInto(scratch.program_, source);
}

void Program::init(const std::vector<ShaderSource> &sources) {
    Program candidate; // deletes the new program on failure, and the old one on success
    candidate.program_ = glCreateProgram();
    for (const ShaderSource &source : sources) compileInto(candidate.program_, source);
    glLinkProgram(candidate.program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(candidate.program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        throw std::runtime_error(
            readableLog({0, sources.at(0).name + " and " + sources.at(1).name + " do not link", ""},
                        infoLog(candidate.program_, glGetProgramiv, glGetProgramInfoLog)));
    std::swap(program_, candidate.program_);
}

std::string readableLog(const ShaderSource &source, const std::string &log) {
    // Mesa writes "0:12(5): ", NVIDIA "0(12) : ", and AMD "ERROR: 0:12: " or "WARNING: 0:12: ".
    static const std::regex place(
        R"(^(?:ERROR: |(WARNING: ))?\d{1,9}[:(](\d{1,9})[()\d ]{0,12}: )");
    static const std::regex heading(R"(\w{1,12} info\s?|-{1,80}\s?|\w{1,12} shader.{1,60}:\s?)");
    const std::vector<std::string> sourceLines = split(source.text, '\n');
    size_t lastShown = 0;
    std::vector<std::string> lines;
    std::set<std::string> seen = {""};
    for (std::string line : split(log, '\n')) {
        line.erase(0, line.find_first_not_of('.')); // Mesa repeats some errors, after a stray dot
        if (!seen.insert(line).second || std::regex_match(line, heading)) continue;
        // Mesa says this of every variable whose value it could not compile.
        if (line.find("used uninitialized") != std::string::npos &&
            log.find(": error") != std::string::npos)
            continue;
        std::smatch found;
        if (!std::regex_search(line, found, place)) {
            lines.push_back(source.name + ": " + line);
            continue;
        }
        const size_t number = std::stoi(found.str(2));
        lines.push_back(source.placeOf(int(number)) + ": " + lowerCase(found.str(1)) +
                        found.suffix().str());
        if (std::exchange(lastShown, number) == number || number - 1 >= sourceLines.size())
            continue;
        const std::string &text = sourceLines[number - 1];
        lines.push_back("    " +
                        text.substr(std::min(text.find_first_not_of(" \t"), text.size()), 200));
    }
    return lines.empty() ? source.name + ": the driver gave no reason" : joined(lines, "\n");
}

std::string firstError(const std::string &message) {
    for (const std::string &line : split(message, '\n'))
        if (!startsWith(line, " ") && lowerCase(line).find(": warning") == std::string::npos)
            return line;
    return message;
}
