#include "shader_name.h"

#include "lab/base/text.h"

#include <algorithm>
#include <cctype>
#include <regex>

namespace {

using Words = std::vector<std::string>;

// "phongVertex2.glsl" gives phong, vertex, 2, glsl.
Words wordsOf(const std::string &name) {
    Words words;
    unsigned char previous = '.';
    for (const unsigned char c : name) {
        const auto inWord = [](unsigned char x) { return std::isalnum(x) != 0 || x > 127; };
        const bool startsWord = !inWord(previous) ||
                                (std::islower(previous) != 0 && std::isupper(c) != 0) ||
                                (std::isdigit(previous) != 0) != (std::isdigit(c) != 0);
        if (inWord(c) && startsWord) words.emplace_back();
        if (inWord(c)) words.back() += char(std::tolower(c));
        previous = c;
    }
    return words;
}

bool isOneOf(const std::string &word, const char *spaceSeparated) {
    const Words all = split(spaceSeparated, ' ');
    return std::count(all.begin(), all.end(), word) > 0;
}

std::optional<bool> namesVertexStage(std::string word) {
    word = word.substr(0, word.rfind("shader"));
    if (isOneOf(word, "vert vertex vs vsh vp v vtx glslv")) return true;
    if (isOneOf(word, "frag fragment fs fsh fp f glslf pixel ps psh")) return false;
    return std::nullopt;
}

} // namespace

std::optional<ShaderName> readShaderName(const fs::path &path) {
    const std::string extension = lowerCase(path.extension().string());
    // Canvas exports NAME_[LATE_]STUDENT_UPLOAD_FILE.
    static const std::regex canvas(R"(^([^_]+)_(late_)?(\d+)_\d+_)", std::regex::icase);
    const std::string name = path.filename().string();
    std::smatch prefix;
    const bool hasOwner = std::regex_search(name, prefix, canvas);
    const std::string owner = hasOwner ? lowerCase(prefix.str(1) + "_" + prefix.str(3)) : "";
    Words words = wordsOf(hasOwner ? prefix.suffix().str() : name);
    // Only these endings leave the stage to the rest of the name. Others are notes or backups.
    const bool neutral = isOneOf(extension, ".glsl .fx .txt .shader .gl");
    if (!neutral && !extension.empty() && !namesVertexStage(extension.substr(1)).has_value())
        return std::nullopt;
    if (neutral && !words.empty()) words.pop_back();

    // The last word that names a stage decides, so per-vertex.frag is a fragment shader.
    for (size_t i = words.size(); i-- > 0;) {
        const std::string &word = words[i];
        const std::optional<bool> isVertex = namesVertexStage(word);
        const bool describesLighting = i > 0 && words[i - 1] == "per" && word.size() > 4;
        const bool isVersion =
            word == "v" && i + 1 < words.size() && std::isdigit(uint8_t(words[i + 1][0])) != 0;
        if (!isVertex || describesLighting || isVersion) continue;
        words.erase(words.begin() + long(i));
        return ShaderName{*isVertex, owner, joined(words, " ")};
    }
    return std::nullopt;
}

std::string stemOf(const std::string &name) {
    const std::optional<ShaderName> shader = readShaderName(name);
    return shader ? shader->stem : joined(wordsOf(name), " ");
}
