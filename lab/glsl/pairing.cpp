#include "pairing.h"

#include "lab/text.h"

#include <algorithm>
#include <cctype>
#include <functional>
#include <set>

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

struct Found {
    fs::path path;
    ShaderName name;
};

std::vector<Found> shadersIn(const fs::path &folder) {
    std::error_code error;
    std::set<fs::path> paths; // sorted, so that messages are the same each time
    for (const auto &entry : fs::directory_iterator(folder.empty() ? "." : folder, error))
        if (std::error_code unknown; !entry.is_directory(unknown))
            paths.insert(folder / entry.path().filename());
    if (error) throw FileError(folder, error.message());
    std::vector<Found> found;
    for (const fs::path &path : paths)
        if (const auto name = readShaderName(path); name && path.filename().string()[0] != '.')
            found.push_back({path, *name});
    return found;
}

template <class Test>
std::vector<Found> those(std::vector<Found> all, Test holds) {
    all.erase(std::remove_if(all.begin(), all.end(), std::not_fn(holds)), all.end());
    return all;
}

std::vector<Found> ofStage(const std::vector<Found> &all, bool isVertex) {
    return those(all, [&](const Found &found) { return found.name.isVertex == isVertex; });
}

fs::path theOnly(const std::vector<Found> &candidates, bool isVertex, const fs::path &given) {
    const std::string stage = isVertex ? "vertex" : "fragment";
    if (candidates.size() == 1) return candidates[0].path;
    if (candidates.empty())
        throw FileError(given,
                        "found no " + stage + " shader, with a name such as " +
                            (isVertex ? "x.vert, x.vs or vert.glsl" : "x.frag, x.fs or frag.glsl"));
    Words names;
    for (const Found &candidate : candidates) names.push_back(candidate.path.filename());
    throw FileError(given, "which " + stage + " shader is meant? The candidates are " +
                               joined(names, ", "));
}

PairFiles fromOneFile(const fs::path &path) {
    const std::optional<ShaderName> name = readShaderName(path);
    if (!name)
        throw FileError(path,
                        "the name does not say whether this is a vertex or a fragment shader");
    std::vector<Found> others = ofStage(shadersIn(path.parent_path()), !name->isVertex);
    // Narrow down as long as someone is left: to the same stem, and then to the same spelling of
    // it.
    const auto prefer = [&](auto holds) {
        if (const std::vector<Found> fewer = those(others, holds); !fewer.empty()) others = fewer;
    };
    prefer([&](const Found &other) { return other.name.stem == name->stem; });
    prefer([&](const Found &other) { return other.path.stem() == path.stem(); });
    const fs::path other = theOnly(others, !name->isVertex, path);
    return name->isVertex ? PairFiles{path, other} : PairFiles{other, path};
}

PairFiles fromTwoFiles(const fs::path &first, const fs::path &second) {
    for (const fs::path &path : {first, second})
        if (fs::is_directory(path))
            throw FileError(path, "this is a folder; give it alone, or give two files");
    const std::optional<ShaderName> a = readShaderName(first), b = readShaderName(second);
    if (a && b && a->isVertex == b->isVertex)
        throw FileError(first, "this and " + second.string() + " are both " +
                                   (a->isVertex ? "vertex" : "fragment") + " shaders");
    const bool inOrder = a ? a->isVertex : !b || !b->isVertex;
    return inOrder ? PairFiles{first, second} : PairFiles{second, first};
}

} // namespace

std::optional<ShaderName> readShaderName(const fs::path &path) {
    const std::string extension = lowerCase(path.extension());
    Words words = wordsOf(path.filename());
    // Only these endings leave the stage to the rest of the name. Others are notes or backups.
    const bool neutral = isOneOf(extension, ".glsl .fx .txt .shader .gl");
    if (!neutral && !extension.empty() && !namesVertexStage(extension.substr(1)).has_value())
        return std::nullopt;
    if (neutral) words.pop_back();

    // The last word that names a stage decides, so per-vertex.frag is a fragment shader.
    for (size_t i = words.size(); i-- > 0;) {
        const std::string &word = words[i];
        const std::optional<bool> isVertex = namesVertexStage(word);
        const bool describesLighting = i > 0 && words[i - 1] == "per" && word.size() > 4;
        const bool isVersion =
            word == "v" && i + 1 < words.size() && std::isdigit(uint8_t(words[i + 1][0])) != 0;
        if (!isVertex || describesLighting || isVersion) continue;
        words.erase(words.begin() + long(i));
        return ShaderName{*isVertex, joined(words, " ")};
    }
    return std::nullopt;
}

PairFiles findPair(const std::vector<std::string> &paths) {
    for (const std::string &path : paths)
        if (std::error_code error; !exists(fs::status(path, error)))
            throw FileError(path, error.message());
    if (paths.size() == 2) return fromTwoFiles(paths[0], paths[1]);
    if (!fs::is_directory(paths.at(0))) return fromOneFile(paths[0]);
    const std::vector<Found> all = shadersIn(paths[0]);
    return {theOnly(ofStage(all, true), true, paths[0]),
            theOnly(ofStage(all, false), false, paths[0])};
}
