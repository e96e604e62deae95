#include "source.h"

#include <algorithm>

namespace {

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

} // namespace

ShaderSource readShader(GLenum stage, const fs::path &path) {
    const std::string name = path.filename().string();
    return {stage, name, plainText(name, readFile(path, 1))};
}
