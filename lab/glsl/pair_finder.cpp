#include "pair_finder.h"

#include "lab/base/text.h"

#include <algorithm>
#include <cctype>
#include <regex>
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

std::string stageName(bool isVertex) {
    return isVertex ? "vertex" : "fragment";
}

fs::path theOnly(const std::vector<fs::path> &candidates, bool isVertex, const fs::path &given) {
    if (candidates.size() == 1) return candidates[0];
    if (candidates.empty())
        throw FileError(given,
                        "found no " + stageName(isVertex) + " shader, with a name such as " +
                            (isVertex ? "x.vert, x.vs or vert.glsl" : "x.frag, x.fs or frag.glsl"));
    Words names;
    for (size_t i = 0; i < std::min<size_t>(candidates.size(), 12); ++i)
        names.push_back(candidates[i].filename().string());
    if (names.size() < candidates.size()) names.emplace_back("and more");
    throw FileError(given, "which " + stageName(isVertex) +
                               " shader is meant? The candidates are " + joined(names, ", "));
}

PairFiles fromTwoFiles(const fs::path &first, const fs::path &second) {
    for (const fs::path &path : {first, second})
        if (fs::is_directory(path))
            throw FileError(path, "this is a folder; give it alone, or give two files");
    const std::optional<ShaderName> a = readShaderName(first), b = readShaderName(second);
    if (a && b && a->isVertex == b->isVertex)
        throw FileError(first, "this and " + second.string() + " are both " +
                                   stageName(a->isVertex) + " shaders");
    const bool inOrder = a ? a->isVertex : !b || !b->isVertex;
    return inOrder ? PairFiles{first, second} : PairFiles{second, first};
}

} // namespace

std::optional<ShaderName> readShaderName(const fs::path &path) {
    const std::string extension = lowerCase(path.extension());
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

PairFinder::Listing &PairFinder::listingOf(const fs::path &folder) {
    if (listings_.count(folder) > 0) return listings_.at(folder);
    std::error_code error;
    std::set<fs::path> paths; // sorted, so that messages are the same each time
    for (const auto &entry : fs::directory_iterator(folder.empty() ? "." : folder, error))
        if (std::error_code unknown; !entry.is_directory(unknown))
            paths.insert(folder / entry.path().filename());
    if (error) throw FileError(folder, error.message());
    Listing &listing = listings_[folder];
    for (const fs::path &path : paths)
        if (const auto name = readShaderName(path); name && path.filename().string()[0] != '.')
            for (Stages *stages : {&listing.all, &listing.byOwner[name->owner],
                                   &listing.byOwnerAndStem[{name->owner, name->stem}]})
                stages->at(name->isVertex).push_back(path);
    return listing;
}

PairFiles PairFinder::fromOneFile(const fs::path &path) {
    const std::optional<ShaderName> name = readShaderName(path);
    if (!name)
        throw FileError(path,
                        "the name does not say whether this is a vertex or a fragment shader");
    const bool own = name->isVertex, other = !own;
    Listing &listing = listingOf(path.parent_path());
    const Stages &sameOwner = listing.byOwner[name->owner],
                 &sameStem = listing.byOwnerAndStem[{name->owner, name->stem}];

    // The closest likeness that anyone has: the same spelling, the same stem, or the same owner.
    Stages alike;
    for (const bool stage : {own, other})
        for (const fs::path &each : sameStem.at(stage))
            if (each.stem() == path.stem()) alike.at(stage).push_back(each);
    const Stages *closest = &alike;
    for (const Stages *wider : {&sameStem, &sameOwner})
        if (closest->at(other).empty()) closest = wider;

    const fs::path partner = theOnly(closest->at(other), other, path);
    if (authors_ == ManyAuthors && name->owner.empty() && closest != &alike &&
        closest->at(own).size() > 1)
        throw FileError(path, "found no " + stageName(other) + " shader of the same name, and " +
                                  partner.filename().string() + " may be someone else's");
    return own ? PairFiles{path, partner} : PairFiles{partner, path};
}

PairFiles PairFinder::fromFolder(const fs::path &folder) {
    const Stages &all = listingOf(folder).all;
    PairFiles files{theOnly(all[1], true, folder), theOnly(all[0], false, folder)};
    if (readShaderName(files.vert)->owner != readShaderName(files.frag)->owner)
        throw FileError(folder, files.vert.filename().string() + " and " +
                                    files.frag.filename().string() + " are from two submissions");
    return files;
}

PairFiles PairFinder::find(const std::vector<std::string> &paths) {
    for (const std::string &path : paths)
        if (std::error_code error; !exists(fs::status(path, error)))
            throw FileError(path, error.message());
    if (paths.size() == 2) return fromTwoFiles(paths[0], paths[1]);
    return fs::is_directory(paths.at(0)) ? fromFolder(paths[0]) : fromOneFile(paths[0]);
}
