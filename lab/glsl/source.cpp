#include "source.h"

#include "lab/base/text.h"

#include <algorithm>
#include <regex>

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

ShaderSource ShaderReader::read(GLenum stage, const fs::path &path) {
    ShaderSource source{stage, path.filename().string(), ""};
    home_ = fs::weakly_canonical(fs::absolute(path).parent_path());
    skipped_.clear();
    append(source, path, source.name);
    source.text.pop_back(); // each line was given an end, the last one too
    return source;
}

void ShaderReader::append(ShaderSource &source, const fs::path &path, const std::string &name) {
    static const std::regex included(R"(\s*#\s*include\s*["<]([^">]+)[">]\s*)"),
        once(R"(\s*#\s*pragma\s+once\s*)"),
        needless(R"(\s*#\s*(line\s|extension\s+\w+_include).*)");
    filesWanted.push_back(path);
    const std::vector<std::string> lines = split(plainText(name, readFile(path, 1)), '\n');
    const fs::path identity = fs::weakly_canonical(path);
    skipped_.push_back(identity);
    bool onlyOnce = false;
    for (size_t i = 0; i < lines.size(); ++i) {
        const std::string &line = lines[i], place = name + ":" + std::to_string(i + 1);
        const bool isDirective = line.size() < 500 && line.find('#') != std::string::npos;
        if (std::smatch found; isDirective && std::regex_match(line, found, included)) {
            include(source, path.parent_path(), found.str(1), place);
            continue;
        }
        onlyOnce = onlyOnce || (isDirective && std::regex_match(line, once));
        source.text += (isDirective && std::regex_match(line, needless) ? "" : line) + "\n";
        source.places.push_back(place);
    }
    if (!onlyOnce) skipped_.erase(std::find(skipped_.begin(), skipped_.end(), identity));
}

void ShaderReader::include(ShaderSource &source, const fs::path &folder, const std::string &name,
                           const std::string &place) {
    constexpr size_t mostBytes = 4 << 20, mostFiles = 1000;
    if (source.text.size() > mostBytes || filesWanted.size() > mostFiles)
        throw std::runtime_error(place + ": over the limit of 4 MiB or 1,000 files to include");
    std::error_code unknown;
    const fs::path path = fs::weakly_canonical(fs::absolute(folder / name), unknown);
    const bool outside = startsWith(path.lexically_relative(home_).generic_string(), "../");
    std::string line;
    if (outside && reach_ == OwnFolder) {
        line = "#error cannot include " + name + ", as it is outside this pair's folder";
    } else if (!fs::exists(path, unknown)) {
        filesWanted.push_back(path);
        // Left to the compiler, as only it knows whether an #if leaves this line in.
        line = "#error cannot include " + name + ", as there is no such file beside this one";
    } else if (std::count(skipped_.begin(), skipped_.end(), path) == 0) {
        append(source, path, name);
    }
    source.text += line + "\n";
    source.places.push_back(place);
}
