#include "flow_lint.h"

#include "branches.h"
#include "outline.h"

#include <algorithm>
#include <stdexcept>

namespace {

using Use = Outline::Use;
using Warnings = std::map<size_t, std::string>; // by token

std::vector<std::vector<Use>> usesOfEach(const Outline &outline) {
    std::vector<std::vector<Use>> all(outline.variables.size());
    for (const Use &use : outline.uses)
        if (use.variable >= 0) all[use.variable].push_back(use);
    return all;
}

// Whether an earlier turn of some loop could have made this write before that read.
bool sharesLoop(const Outline &outline, const Outline::Variable &variable, const Use &read,
                const Use &write) {
    return std::any_of(
        outline.statements.begin(), outline.statements.end(), [&](const Outline::Statement &loop) {
            return loop.kind == Outline::Statement::Loop && variable.at < loop.first &&
                   loop.first < read.first && write.first < loop.last;
        });
}

// Its first read, if no path at all has set it by then.
const Use *readBeforeSet(const Outline &outline, const Outline::Variable &variable,
                         const std::vector<Use> &uses) {
    const auto read =
        std::find_if(uses.begin(), uses.end(), [](const Use &use) { return use.reads; });
    if ((!variable.isLocal && variable.storage != "out") || variable.hasValue || read == uses.end())
        return nullptr;
    const bool mayBeSet = std::any_of(uses.begin(), uses.end(), [&](const Use &use) {
        if (use.reads) return false;
        if (!variable.isLocal) return true; // functions may run in any order
        if (use.first < read->first) return use.writtenAt < read->first;
        return sharesLoop(outline, variable, *read, use);
    });
    return mayBeSet ? nullptr : &*read;
}

void findHiddenOutput(const Outline &outline, size_t index,
                      const std::vector<std::vector<Use>> &uses, bool isVertex,
                      Warnings &warnings) {
    const Outline::Variable &local = outline.variables[index];
    if (!local.isLocal || local.hides < 0) return;
    const Outline::Variable &hidden = outline.variables[local.hides];
    if (hidden.isLocal || (hidden.storage != "out" && !(isVertex && hidden.storage == "varying")))
        return;
    const auto any = [](const std::vector<Use> &all, bool Use::*does) {
        return std::any_of(all.begin(), all.end(), [&](const Use &use) { return use.*does; });
    };
    // A helper may well have a local of that name for its own use.
    if (!any(uses[local.hides], &Use::writes) ||
        (!any(uses[index], &Use::reads) && local.storage.empty()))
        warnings[local.at] =
            "this declares a new " + local.name +
            ", which hides the output of that name. Leave the type out to set the output";
}

// A whole number that is no part of one such as 1.5 or 1e-3; otherwise -1.
long wholeNumberAt(const Code &code, size_t at) {
    const std::string &text = code.textAt(at), &before = code.textAt(at - 2);
    const bool isExponent =
        !before.empty() && !isIdentifier(before) && std::tolower(before.back()) == 'e';
    if (text.empty() || text.size() > 9 ||
        text.find_first_not_of("0123456789") != std::string::npos || code.textAt(at - 1) == "." ||
        code.textAt(at + 1) == "." || isExponent)
        return -1;
    return std::stol(text);
}

void findZeroQuotients(const Outline &outline, Warnings &warnings) {
    const Code &code = outline.code;
    const auto check = [&](size_t slash, size_t end, bool isSmaller) {
        // In x * 1 / 2, it is x * 1 that is divided.
        if (isSmaller && code.textAt(slash - 2).find_first_of("*/%") != 0)
            warnings[slash] = code.textOf(slash - 1, end) +
                              " divides whole numbers, which gives 0. Write " +
                              code.textAt(slash - 1) + ".0";
    };
    for (size_t at = 1; at < code.tokens().size(); ++at)
        if (const long top = code.textAt(at) == "/" ? wholeNumberAt(code, at - 1) : -1; top > 0)
            check(at, at + 2, top < wholeNumberAt(code, at + 1));
    for (const Use &use : outline.uses)
        if (code.textAt(use.first - 1) == "/" && wholeNumberAt(code, use.first - 2) == 1)
            check(use.first - 1, use.end, outline.typeOf(use).name == "int");
}

// The token of `code` that the outline has at that index, although it lacks the dead branches.
size_t sameTokenIn(const Code &code, const Outline &outline, size_t index) {
    const Code::Token &wanted = outline.code.tokens().at(index);
    const auto isIt = [&](const Code::Token &token) {
        return token.line == wanted.line && token.text == wanted.text;
    };
    return std::find_if(code.tokens().begin(), code.tokens().end(), isIt) - code.tokens().begin();
}

} // namespace

ShaderSource withUnsetVariablesAt(int value, ShaderSource source,
                                  std::vector<std::string> &names) try {
    const Outline outline(withoutDeadBranches(source));
    const std::vector<std::vector<Use>> uses = usesOfEach(outline);
    const Code code(source.text);
    std::map<size_t, std::string> replacements;
    std::string atStart = "{";
    for (size_t i = 0; i < uses.size(); ++i) {
        const Outline::Variable &variable = outline.variables[i];
        if (readBeforeSet(outline, variable, uses[i]) == nullptr || variable.type.sizeAt != 0 ||
            shapeOf(variable.type.name).rows == 0)
            continue;
        names.push_back(variable.name + " (" +
                        source.placeOf(outline.code.tokens()[variable.at].line) + ")");
        const std::string setting =
            variable.name + " = " + variable.type.name + "(" + std::to_string(value) + ")";
        if (variable.isLocal)
            replacements[sameTokenIn(code, outline, variable.at)] = setting;
        else
            atStart += " " + setting + ";";
    }
    for (const Outline::Statement &body : outline.statements)
        if (body.kind == Outline::Statement::Body && body.function == "main")
            replacements[sameTokenIn(code, outline, body.first)] = atStart;
    source.text = code.withTokens(replacements);
    return source;
} catch (const std::runtime_error &) {
    return source;
}

std::vector<std::string> mistakesInFlow(const ShaderSource &source) {
    try {
        const Outline outline(withoutDeadBranches(source));
        const std::vector<std::vector<Use>> uses = usesOfEach(outline);
        Warnings warnings;
        for (size_t i = 0; i < uses.size(); ++i) {
            if (const Use *read = readBeforeSet(outline, outline.variables[i], uses[i]))
                warnings[read->first] =
                    outline.variables[i].name +
                    " is read before it is set, so its value differs from one driver to the next";
            findHiddenOutput(outline, i, uses, source.stage == GL_VERTEX_SHADER, warnings);
        }
        findZeroQuotients(outline, warnings);
        std::vector<std::string> lines;
        for (const auto &[at, text] : warnings)
            lines.push_back(source.placeOf(outline.code.tokens()[at].line) + ": warning: " + text);
        return lines;
    } catch (const std::runtime_error &) {
        return {}; // a guess would be worse than no warning
    }
}
