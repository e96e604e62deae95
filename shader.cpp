#include "shader.h"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string_view>

namespace fs = std::filesystem;

namespace {

constexpr std::uintmax_t maxShaderBytes = 1 << 20;

// The length of the invisible character that `text` starts with, or 0. Editors add a byte-order
// mark, and text pasted from a web page has no-break, wide and zero-width spaces.
size_t invisibleLength(std::string_view text) {
    for (const std::string_view blank :
         {"\uFEFF", "\u00A0", "\xA0", "\u2002", "\u2003", "\u2009", "\u200B", "\u202F", "\u3000"})
        if (text.substr(0, blank.size()) == blank) return blank.size();
    return 0;
}

// Drivers answer anything but ASCII with "unexpected end of file", so mend it or name it.
std::string plainText(const std::string &name, std::string_view raw) {
    if (raw.find('\0') != std::string_view::npos)
        throw std::runtime_error(name + ": this is UTF-16 or not text at all; save it as UTF-8");
    const auto nonAscii = [](char c) { return static_cast<unsigned char>(c) > 127; };
    enum { Code, LineComment, BlockComment } in = Code;
    std::string text;
    for (size_t at = 0, step = 1; at < raw.size(); at += step) {
        const std::string_view rest = raw.substr(at), two = rest.substr(0, 2);
        step = 1;
        if (rest[0] == '\n' || rest[0] == '\r') {
            if (two != "\r\n") text += '\n';
            if (in == LineComment) in = Code;
        } else if (two == (in == Code ? "/*" : "*/") && in != LineComment) {
            in = in == Code ? BlockComment : Code;
            text += two;
            step = 2;
        } else if (in != Code) {
            continue;
        } else if (two == "//") {
            in = LineComment;
        } else if (!nonAscii(rest[0])) {
            text += rest[0];
        } else if ((step = invisibleLength(rest)) > 0) {
            text += ' ';
        } else {
            const std::string odd(rest.begin(),
                                  std::find_if_not(rest.begin(), rest.end(), nonAscii));
            const auto line = 1 + std::count(text.begin(), text.end(), '\n');
            throw std::runtime_error(name + ":" + std::to_string(line) + ": non-ASCII character '" +
                                     odd + "'; retype it in plain ASCII");
        }
    }
    return text;
}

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

void Shader::init(const fs::path &vert, const fs::path &frag) {
    init({readShader(GL_VERTEX_SHADER, vert), readShader(GL_FRAGMENT_SHADER, frag)});
}

void Shader::init(std::vector<ShaderSource> sources) {
    Shader candidate; // deletes the new program on failure, and the old one on success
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
    sources_ = std::move(sources);
}

void Shader::release() {
    if (program_ != 0) glDeleteProgram(program_);
    program_ = 0;
}

void requireShaders() {
    // On Wayland GLEW reports a missing GLX display, although OpenGL itself works.
    const GLenum status = glewInit();
    if ((status == GLEW_OK || status == GLEW_ERROR_NO_GLX_DISPLAY) && GLEW_VERSION_2_1) return;
    const auto *version = reinterpret_cast<const char *>(glGetString(GL_VERSION));
    throw std::runtime_error(std::string("this needs OpenGL 2.1, and the driver offers ") +
                             (version != nullptr ? version : "none") +
                             ". Update the driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
}

fs::path programFolder() {
    std::error_code unknown; // without /proc the result is empty: the current folder
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

ShaderSource readShader(GLenum stage, const fs::path &path) {
    const std::string name = path.filename().string();
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw std::runtime_error("cannot read " + path.string() + ": " + error.message());
    if (size == 0) throw std::runtime_error(name + ": the file is empty");
    if (size > maxShaderBytes) throw std::runtime_error(name + ": over the 1 MiB shader limit");
    std::string raw(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(raw.data(), std::streamsize(size)))
        throw std::runtime_error("cannot read " + path.string() + ": check its permissions");
    return {stage, name, plainText(name, raw)};
}

std::vector<ShaderSource> movedToVertexStage(ShaderSource vert, ShaderSource frag) {
    if (frag.text.find("gl_FragColor") == std::string::npos)
        throw std::runtime_error(frag.name + ": does not write gl_FragColor");
    // Linked into one stage, the varyings become globals that the two files share. The unused
    // gl_BackColor stands in for gl_FragColor, so that neither file needs a new declaration.
    vert.text = renamed(vert.text, "main", "vertexStageMain");
    frag.text = renamed(frag.text, "main", "fragmentStageMain");
    frag.text = renamed(frag.text, "gl_Color", "gl_FrontColor");
    frag.text = renamed(frag.text, "gl_SecondaryColor", "gl_FrontSecondaryColor");
    frag.text = renamed(frag.text, "gl_FragColor", "gl_BackColor");
    frag.stage = GL_VERTEX_SHADER;
    const char *both = R"(#version 120
        void vertexStageMain();
        void fragmentStageMain();
        void main() {
            vertexStageMain();
            gl_FrontColor = clamp(gl_FrontColor, 0.0, 1.0); // as GL does between the stages
            fragmentStageMain();
            gl_FrontColor = gl_BackColor;
            gl_FrontSecondaryColor = vec4(0.0); // or the fixed fragment stage may add it again
        })";
    return {std::move(vert), std::move(frag), {GL_VERTEX_SHADER, "per-vertex main", both}};
}

std::string renamed(const std::string &text, const std::string &from, const std::string &to) {
    const auto inWord = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    std::string result;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = inWord(*start) ? std::find_if_not(start, text.end(), inWord) : start + 1;
        const std::string word(start, end);
        result += word == from ? to : word;
        start = end;
    }
    return result;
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
