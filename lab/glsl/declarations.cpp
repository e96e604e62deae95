#include "declarations.h"

#include <set>

namespace {

std::vector<Declaration> statementsIn(const Code &code, size_t first, size_t end, bool inBlock);

// Returns the index of the first token that is no qualifier.
size_t readQualifiers(const Code &code, size_t at, Declaration &declaration) {
    static const std::set<std::string> storages = {"uniform", "in", "out", "attribute", "varying"},
                                       others = {"flat",     "smooth", "noperspective",
                                                 "centroid", "sample", "invariant",
                                                 "precise",  "lowp",   "mediump",
                                                 "highp"};
    for (;; ++at) {
        const std::string &text = code.textAt(at);
        if (text == "layout") {
            for (const size_t close = code.partnerOf(at + 1); at < close; ++at)
                if (code.textAt(at) == "location")
                    declaration.location = std::atoi(code.textAt(at + 2).substr(0, 4).c_str());
        } else if (storages.count(text) > 0) {
            declaration.storage = text;
            declaration.storageAt = at;
        } else if (others.count(text) == 0) {
            return at;
        }
    }
}

Declaration statementAt(const Code &code, size_t first, size_t end, bool inBlock) {
    Declaration declaration;
    declaration.first = first;
    size_t at = declaration.typeAt = readQualifiers(code, first, declaration);
    const bool isStruct = code.textAt(at) == "struct";
    declaration.type = code.textAt(isStruct ? ++at : at);
    bool nameIsDue = true;
    for (; at < end && code.textAt(at) != ";"; ++at) {
        const std::string &text = code.textAt(at);
        if (text == "{" || text == "(" || text == "[") {
            const size_t close = code.partnerOf(at);
            const bool isBody = text == "{" && code.textAt(at - 1) == ")";
            if (text == "{" && at == declaration.typeAt + 1 && !isStruct && !inBlock)
                declaration.members = statementsIn(code, at + 1, close, true);
            at = close;
            if (isBody) break;
        } else if (nameIsDue && isIdentifier(text) && text != declaration.type) {
            declaration.names.push_back(text);
            nameIsDue = false;
        } else if (text == ",") {
            nameIsDue = true;
        }
    }
    declaration.last = std::min(at, end - 1);
    return declaration;
}

std::vector<Declaration> statementsIn(const Code &code, size_t first, size_t end, bool inBlock) {
    std::vector<Declaration> all;
    for (size_t at = first; at < end; ++at) {
        if (code.tokens()[at].inDirective) continue;
        Declaration statement = statementAt(code, at, end, inBlock);
        at = statement.last;
        if (inBlock || !statement.storage.empty()) all.push_back(std::move(statement));
    }
    return all;
}

} // namespace

std::vector<Declaration> declarationsIn(const Code &code) {
    return statementsIn(code, 0, code.tokens().size(), false);
}

void erase(Replacements &replacements, size_t first, size_t end) {
    for (size_t at = first; at < end; ++at) replacements[at] = "";
}
