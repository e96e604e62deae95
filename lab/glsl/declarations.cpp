#include "declarations.h"

#include <algorithm>
#include <set>
#include <utility>

namespace {

const std::set<std::string> storages = {"uniform", "in", "out", "inout", "attribute", "varying"};

// Returns the index of the first token that is no qualifier.
size_t readQualifiers(const Code &code, size_t at, Declaration &declaration) {
    for (; isQualifier(code.textAt(at)); ++at) {
        const std::string &text = code.textAt(at);
        declaration.isConstant = declaration.isConstant || text == "const";
        if (text == "layout") {
            for (const size_t close = code.partnerOf(at + 1); at < close; ++at)
                if (code.textAt(at) == "location")
                    declaration.location = std::atoi(code.textAt(at + 2).substr(0, 4).c_str());
        } else if (storages.count(text) > 0) {
            declaration.storage = text;
            declaration.storageAt = at;
        }
    }
    return at;
}

std::vector<Declaration> declarationsBetween(const Code &code, size_t first, size_t end,
                                             bool inBraces);

Declaration read(const Code &code, size_t first, size_t end, bool inBraces) {
    Declaration declaration;
    std::vector<Declaration::Name> &names = declaration.names;
    declaration.first = first;
    size_t at = declaration.typeAt = readQualifiers(code, first, declaration), sizeOfAll = 0;
    declaration.isStruct = code.textAt(at) == "struct";
    declaration.type = code.textAt(declaration.isStruct ? ++at : at);
    bool nameIsDue = declaration.type != "precision";
    for (const size_t typeAt = at; at < end && code.textAt(at) != ";"; ++at) {
        const std::string &text = code.textAt(at);
        const bool followsName = !names.empty() && names.back().at + 1 == at;
        if (code.tokens()[at].inDirective) continue;
        if (text == "{" || text == "(" || text == "[") {
            const size_t opening = std::exchange(at, code.partnerOf(at));
            if (text == "[" && names.empty()) sizeOfAll = opening;
            if (text == "[" && followsName) names.back().sizeAt = opening;
            if (text == "(" && followsName) declaration.parametersAt = opening;
            if (text == "{" && opening <= typeAt + 1 && !inBraces)
                declaration.members =
                    declarationsBetween(code, opening + 1, std::min(at, end), true);
            if (text == "{" && code.textAt(opening - 1) == ")") {
                declaration.bodyAt = opening;
                break;
            }
        } else if (nameIsDue && isIdentifier(text) && at != typeAt) {
            names.push_back({text, at, sizeOfAll});
            nameIsDue = false;
        } else if (text == "=" && !names.empty() && names.back().valueAt == 0) {
            names.back().valueAt = at;
        } else if (text == "," && !names.empty()) {
            names.back().end = at;
            nameIsDue = true;
        }
    }
    declaration.last = std::min(at, end - 1);
    if (!names.empty()) names.back().end = std::min(at, end);
    return declaration;
}

std::vector<Declaration> declarationsBetween(const Code &code, size_t first, size_t end,
                                             bool inBraces) {
    std::vector<Declaration> all;
    for (size_t at = first; at < end; ++at)
        if (!code.tokens()[at].inDirective)
            at = all.emplace_back(read(code, at, end, inBraces)).last;
    return all;
}

} // namespace

bool isQualifier(const std::string &word) {
    static const std::set<std::string> others = {
        "const",  "layout",    "flat",    "smooth", "noperspective", "centroid",
        "sample", "invariant", "precise", "lowp",   "mediump",       "highp"};
    return storages.count(word) + others.count(word) > 0;
}

Declaration declarationAt(const Code &code, size_t first, size_t end) {
    return read(code, first, end, false);
}

std::vector<Declaration> topLevelOf(const Code &code) {
    return declarationsBetween(code, 0, code.tokens().size(), false);
}

std::vector<Declaration> declarationsIn(const Code &code) {
    std::vector<Declaration> all = topLevelOf(code);
    all.erase(std::remove_if(all.begin(), all.end(),
                             [](const Declaration &each) { return each.storage.empty(); }),
              all.end());
    return all;
}

std::map<std::string, std::string> globalsIn(const Code &code) {
    std::map<std::string, std::string> globals;
    for (const Declaration &declaration : topLevelOf(code))
        for (const Declaration::Name &name : declaration.names)
            globals[name.text] = declaration.storage;
    return globals;
}

void erase(Replacements &replacements, size_t first, size_t end) {
    for (size_t at = first; at < end; ++at) replacements[at] = "";
}
