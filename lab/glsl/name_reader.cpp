#include "name_reader.h"

#include "lab/base/text.h"

namespace {

using Use = Outline::Use;

// How many tokens an assignment's operator has here, or 0.
size_t assignmentAt(const Code &code, size_t at) {
    if (code.textAt(at) == "=") return code.textAt(at + 1) == "=" ? 0 : 1;
    if (code.textOf(at, at + 3) == "<<=" || code.textOf(at, at + 3) == ">>=") return 3;
    const bool isOperator = code.textAt(at).find_first_of("+-*/%&|^") == 0;
    return isOperator && code.textAt(at + 1) == "=" ? 2 : 0;
}

bool isStep(const Code &code, size_t at) {
    return code.textOf(at, at + 2) == "++" || code.textOf(at, at + 2) == "--";
}

} // namespace

size_t nextOf(const Code &code, std::string_view stops, size_t at) {
    for (; at < code.tokens().size(); ++at) {
        const char c = code.textAt(at)[0];
        if (stops.find(c) != std::string_view::npos || c == ')' || c == ']' || c == '}') break;
        if (c == '(' || c == '[') at = code.partnerOf(at);
    }
    return at;
}

NameReader::NameReader(Outline &outline) : outline_(outline), code_(outline.code) {
    for (const Declaration &declaration : builtInDeclarations()) noteStruct(declaration);
    for (size_t at = 0; at < code_.tokens().size(); ++at)
        if (is(at, "#") && is(at + 1, "define")) macros_.insert(code_.textAt(at + 2));
}

int NameReader::find(const std::string &name) const {
    const auto found = visible_.find(name);
    return found == visible_.end() ? -1 : found->second;
}

void NameReader::closeScope(size_t opened) {
    for (size_t i = outline_.variables.size(); i > opened; --i)
        if (const Outline::Variable &variable = outline_.variables[i - 1];
            find(variable.name) == int(i - 1))
            visible_[variable.name] = variable.hides;
}

void NameReader::noteStruct(const Declaration &declaration) {
    if (!declaration.members.empty()) outline_.structs.erase(declaration.type);
    for (const Declaration &member : declaration.members)
        for (const Declaration::Name &name : member.names)
            outline_.structs[declaration.type].push_back(
                {name.text, {member.type, name.sizeAt}, "", name.at});
}

std::vector<int> NameReader::declare(const Declaration &declaration, Place place) {
    if (declaration.isBlock() && declaration.names.empty()) {
        for (Declaration member : declaration.members) {
            member.storage = declaration.storage;
            declare(member, place);
        }
        return {};
    }
    noteStruct(declaration);
    std::vector<int> set;
    for (const Declaration::Name &name : declaration.names) {
        if (name.valueAt != 0) expression(name.valueAt + 1, name.end);
        const int index = int(outline_.variables.size());
        const bool hasValue =
            name.valueAt != 0 || (place == Parameter && declaration.storage != "out");
        outline_.variables.push_back({name.text,
                                      {declaration.type, name.sizeAt},
                                      declaration.storage,
                                      name.at,
                                      place != Global,
                                      hasValue,
                                      find(name.text)});
        visible_[name.text] = index;
        if (hasValue) set.push_back(index);
    }
    return set;
}

void NameReader::noteParameter(const std::string &function, size_t index,
                               const std::string &storage) {
    if (storage == "out" || storage == "inout") outParameters_[{function, index}] = storage;
}

Use NameReader::useAt(size_t at, const Argument &within) const {
    Use use{find(code_.textAt(at)), at, at + 1};
    while (is(use.end, ".") || is(use.end, "["))
        use.end = is(use.end, ".") ? use.end + 2 : code_.partnerOf(use.end) + 1;
    use.writtenAt = nextOf(code_, ",;", use.end);
    const size_t assignment = assignmentAt(code_, use.end);
    use.writes = assignment > 0 || isStep(code_, use.end) || isStep(code_, at - 2);
    use.reads = assignment != 1 && !is(use.end - 1, "length");
    const bool isArgument = (is(at - 1, "(") || is(at - 1, ",")) && use.writtenAt == use.end;
    const auto parameter = outParameters_.find(within);
    if (isArgument && (parameter != outParameters_.end() || macros_.count(within.first) > 0)) {
        use.writes = parameter != outParameters_.end();
        use.reads = use.writes && parameter->second == "inout";
    }
    return use;
}

std::vector<Use> NameReader::expression(size_t first, size_t end) {
    std::vector<Use> writes;
    std::vector<Argument> calls = {{}}; // those that are open, the innermost last
    for (size_t at = first; at < end; ++at) {
        const std::string &text = code_.textAt(at);
        if (text == "(" || text == "[")
            calls.emplace_back(text == "(" ? code_.textAt(at - 1) : "", 0);
        if ((text == ")" || text == "]") && calls.size() > 1) calls.pop_back();
        if (text == ",") ++calls.back().second;
        const bool isVariable = find(text) >= 0 || startsWith(text, "gl_");
        if (!isVariable || is(at - 1, ".") || is(at + 1, "(") || code_.tokens()[at].inDirective)
            continue;
        if (outline_.uses.emplace_back(useAt(at, calls.back())).writes)
            writes.push_back(outline_.uses.back());
    }
    return writes;
}
