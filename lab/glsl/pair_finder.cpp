#include "pair_finder.h"

#include "lab/base/text.h"

#include <algorithm>
#include <set>

namespace {

using Words = std::vector<std::string>;

std::string stageName(bool isVertex) {
    return isVertex ? "vertex" : "fragment";
}

bool isArchive(const fs::path &path) {
    static const std::set<std::string> endings = {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"};
    return endings.count(lowerCase(path.extension().string())) > 0;
}

// Those that a Mac, an editor or git adds.
bool isClutter(const fs::path &path) {
    return startsWith(path.filename().string(), ".") || path.filename() == "__MACOSX";
}

fs::path theOnly(const std::vector<fs::path> &candidates, bool isVertex, const fs::path &given,
                 const std::string &advice = "") {
    if (candidates.size() == 1) return candidates[0];
    if (candidates.empty())
        throw FileError(given,
                        "found no " + stageName(isVertex) + " shader, with a name such as " +
                            (isVertex ? "x.vert, x.vs or vert.glsl" : "x.frag, x.fs or frag.glsl"));
    Words names;
    for (size_t i = 0; i < std::min<size_t>(candidates.size(), 12); ++i)
        names.push_back(
            candidates[i]
                .lexically_relative(fs::is_directory(given) ? given : given.parent_path())
                .string());
    if (names.size() < candidates.size()) names.emplace_back("and more");
    throw FileError(given, "which " + stageName(isVertex) +
                               " shader is meant? The candidates are " + joined(names, ", ") +
                               advice);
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
        if (const auto name = readShaderName(path); name && !isClutter(path))
            for (Stages *stages : {&listing.all, &listing.byOwner[name->owner],
                                   &listing.byOwnerAndStem[{name->owner, name->stem}]})
                stages->at(name->isVertex).push_back(path);
    return listing;
}

PairFiles PairFinder::fromOneFile(const fs::path &path) {
    if (isArchive(path)) throw FileError(path, "this is an archive; unpack it first");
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

// Links to folders are not followed, as they could lead to someone else's work.
PairFinder::Stages PairFinder::shadersBelow(const fs::path &folder) const {
    constexpr int deepest = 8, mostEntries = 20'000;
    std::set<fs::path> paths;
    std::optional<fs::path> archive;
    std::error_code error;
    int count = 0;
    for (fs::recursive_directory_iterator
             at(folder, fs::directory_options::skip_permission_denied, error),
         end;
         at != end; at.increment(error)) {
        if (++count > mostEntries)
            throw FileError(
                folder, "over the limit of 20,000 files to search; give the shaders' own folder");
        if (isClutter(at->path()) || at.depth() >= deepest) at.disable_recursion_pending();
        if (std::error_code unknown; isClutter(at->path()) || at->is_directory(unknown)) continue;
        if (isArchive(at->path())) archive = at->path();
        if (readShaderName(at->path())) paths.insert(at->path());
    }
    if (paths.empty() && archive) throw FileError(*archive, "this is an archive; unpack it first");
    Stages stages;
    for (const fs::path &path : paths) stages.at(readShaderName(path)->isVertex).push_back(path);
    return stages;
}

PairFiles PairFinder::fromFolder(const fs::path &folder) {
    Stages all = listingOf(folder).all;
    if (all[0].empty() || all[1].empty() || !wanted_.empty()) all = shadersBelow(folder);
    // A stage with no file of that name may have one that several pairs share.
    const auto isOther = [&](const fs::path &path) {
        return readShaderName(path)->stem != stemOf(wanted_);
    };
    if (!wanted_.empty() && all[0].size() + all[1].size() > 2)
        for (std::vector<fs::path> &stage : all)
            if (!std::all_of(stage.begin(), stage.end(), isOther))
                stage.erase(std::remove_if(stage.begin(), stage.end(), isOther), stage.end());

    const std::string advice =
        authors_ == ManyAuthors && wanted_.empty() ? ". --pair NAME picks one" : "";
    const fs::path frag = theOnly(all[0], false, folder, advice);
    PairFiles files{theOnly(all[1], true, folder, advice), frag};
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
