#include "shader.h"

#include <fstream>
#include <regex>
#include <sstream>
#include <stdexcept>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace fs = std::filesystem;

static std::string readText(const fs::path &path);
static std::string report(const std::string &name, const std::string &text, const char *log);

void Shader::init(const fs::path &vert, const fs::path &frag) {
    Shader candidate; // deletes the new program on failure, and the old one on success
    candidate.program_ = glCreateProgram();
    candidate.compile(GL_VERTEX_SHADER, vert);
    candidate.compile(GL_FRAGMENT_SHADER, frag);
    glLinkProgram(candidate.program_);

    GLint linked = GL_FALSE;
    glGetProgramiv(candidate.program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        char log[4096] = "";
        glGetProgramInfoLog(candidate.program_, sizeof log, nullptr, log);
        const std::string names = vert.filename().string() + " and " + frag.filename().string();
        throw std::runtime_error(names + " do not link:" + report(names, "", log));
    }
    std::swap(program_, candidate.program_);
}

void Shader::compile(GLenum stage, const fs::path &path) const {
    const std::string text = readText(path);
    const char *characters = text.c_str();
    const GLuint object = glCreateShader(stage);
    glAttachShader(program_, object);
    glDeleteShader(object); // it now lives exactly as long as the program
    glShaderSource(object, 1, &characters, nullptr);
    glCompileShader(object);

    GLint compiled = GL_FALSE;
    glGetShaderiv(object, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        char log[4096] = "";
        glGetShaderInfoLog(object, sizeof log, nullptr, log);
        const std::string name = path.filename().string();
        throw std::runtime_error(name + " does not compile:" + report(name, text, log));
    }
}

void Shader::release() {
    if (program_ != 0) glDeleteProgram(program_);
    program_ = 0;
}

static std::string readText(const fs::path &path) {
    const std::string name = path.filename().string();
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw std::runtime_error("cannot read " + path.string() + ": " + error.message());
    if (size == 0) throw std::runtime_error(name + ": the file is empty");
    if (size > 1 << 20) throw std::runtime_error(name + ": over the 1 MiB shader limit");

    std::string text(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(text.data(), std::streamsize(size)))
        throw std::runtime_error("cannot read " + path.string() + ": check its permissions");
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(name + ": this is UTF-16 or not text at all; save it as UTF-8");

    // Editors add a byte-order mark, and text pasted from a web page has odd spaces.
    const std::regex blanks("\uFEFF|\u00A0|\xA0|\u2002|\u2003|\u2009|\u200B|\u202F|\u3000");
    return std::regex_replace(text, blanks, " ");
}

// A driver answers a dash or a quote from a word processor with "unexpected end of file".
static std::string oddCharacterHint(const std::string &text, int lineNumber) {
    std::istringstream lines(text);
    std::string line;
    for (int i = 0; i < lineNumber; ++i) std::getline(lines, line);
    const std::string code = line.substr(0, std::min(line.find("//"), line.find("/*")));
    std::smatch odd;
    if (!std::regex_search(code, odd, std::regex("[^\t-~]{1,12}"))) return "";
    return "non-ASCII character '" + odd.str() + "'; retype it. ";
}

// Rewrites the driver's log as lines of "name:line: message".
static std::string report(const std::string &name, const std::string &text, const char *log) {
    // Mesa writes "0:12(5): ", NVIDIA "0(12) : ", and AMD and Apple "ERROR: 0:12: ".
    const std::regex place(R"(^(ERROR: )?\d+[:(](\d{1,7})[()\d ]*: )");
    std::string result;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        line.erase(0, line.find_first_not_of('.')); // Mesa repeats some errors, after a stray dot
        std::smatch found;
        if (std::regex_search(line, found, place)) {
            const std::string hint = oddCharacterHint(text, std::stoi(found.str(2)));
            line = name + ":" + found.str(2) + ": " + hint + found.suffix().str();
        }
        if (result.find(line) == std::string::npos) result += "\n" + line;
    }
    return result;
}

fs::path programFolder() {
#if defined(_WIN32)
    wchar_t program[4096] = L"";
    GetModuleFileNameW(nullptr, program, std::size(program));
#elif defined(__APPLE__)
    char program[4096] = "";
    uint32_t size = sizeof program;
    _NSGetExecutablePath(program, &size);
#else
    const char *program = "/proc/self/exe";
#endif
    std::error_code unknown; // the result is then empty, which means the current folder
    return fs::canonical(program, unknown).parent_path();
}
