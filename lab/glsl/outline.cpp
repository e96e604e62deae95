#include "outline.h"

#include "lab/base/text.h"

#include <algorithm>
#include <regex>
#include <set>
#include <stdexcept>

namespace {

constexpr int deepest = 200;

// OpenGL's own variables that a lighting shader writes, or starts from.
const Code builtIns(R"(
vec4 gl_Position, gl_FrontColor, gl_BackColor, gl_FrontSecondaryColor, gl_TexCoord[], gl_ClipVertex;
vec4 gl_FragColor, gl_FragData[], gl_Vertex, gl_Color, gl_MultiTexCoord0, gl_FragCoord;
vec3 gl_Normal; float gl_PointSize, gl_FogFragCoord, gl_FragDepth; bool gl_FrontFacing;
struct gl_MaterialParameters { vec4 emission, ambient, diffuse, specular; float shininess; };
struct gl_LightSourceParameters { vec4 ambient, diffuse, specular, position; };
)");

class Reader {
  public:
    Reader(Outline &outline, const ShaderSource &source)
        : outline_(outline), code_(outline.code), source_(source) {}

    void run() {
        for (const Declaration &declaration : topLevelOf(builtIns)) noteStruct(declaration);
        for (size_t at = 0; at < code_.tokens().size(); ++at)
            if (code_.textAt(at) == "#" && code_.textAt(at + 1) == "define")
                macros_.insert(code_.textAt(at + 2));
        for (const Declaration &declaration : topLevelOf(code_)) {
            if (declaration.parametersAt != 0)
                function(declaration);
            else
                declare(declaration);
        }
    }

  private:
    using Statement = Outline::Statement;
    using Use = Outline::Use;

    bool is(size_t at, const char *text) const { return code_.textAt(at) == text; }

    [[noreturn]] void giveUp(size_t at) const {
        const int line = code_.tokens()[std::min(at, code_.tokens().size() - 1)].line;
        throw std::runtime_error(source_.placeOf(line) + ": the lab cannot follow the code here");
    }

    size_t closing(size_t opening, const char *bracket) const {
        const size_t close = code_.partnerOf(opening);
        if (!is(opening, bracket) || close >= code_.tokens().size()) giveUp(opening);
        return close;
    }

    // The first of these characters that is outside any bracket, or a bracket that closes.
    size_t nextOf(std::string_view stops, size_t at) const {
        for (; at < code_.tokens().size(); ++at) {
            const char c = code_.textAt(at)[0];
            if (stops.find(c) != std::string_view::npos || c == ')' || c == ']' || c == '}') break;
            if (c == '(' || c == '[') at = code_.partnerOf(at);
        }
        return at;
    }

    int find(const std::string &name) const {
        const auto found = visible_.find(name);
        return found == visible_.end() ? -1 : found->second;
    }

    void closeScope(size_t firstVariable) {
        for (size_t i = outline_.variables.size(); i > firstVariable; --i)
            if (const Outline::Variable &variable = outline_.variables[i - 1];
                find(variable.name) == int(i - 1))
                visible_[variable.name] = variable.hides;
    }

    void noteStruct(const Declaration &declaration) {
        for (const Declaration &member : declaration.members)
            for (const Declaration::Name &name : member.names)
                outline_.structs[declaration.type].push_back(
                    {name.text, {member.type, name.sizeAt}, "", name.at});
    }

    // Returns the variables that get a value.
    std::vector<int> declare(const Declaration &declaration, bool isParameter = false) {
        if (declaration.isBlock() && declaration.names.empty()) {
            for (Declaration member : declaration.members) {
                member.storage = declaration.storage;
                declare(member);
            }
            return {};
        }
        outline_.structs.erase(declaration.members.empty() ? "" : declaration.type);
        noteStruct(declaration);
        std::vector<int> set;
        for (const Declaration::Name &name : declaration.names) {
            if (name.valueAt != 0) expression(name.valueAt + 1, name.end);
            const int index = int(outline_.variables.size());
            const bool hasValue =
                name.valueAt != 0 || (isParameter && declaration.storage != "out");
            outline_.variables.push_back({name.text,
                                          {declaration.type, name.sizeAt},
                                          declaration.storage,
                                          name.at,
                                          !function_.empty(),
                                          hasValue,
                                          find(name.text)});
            visible_[name.text] = index;
            if (hasValue) set.push_back(index);
        }
        return set;
    }

    void function(const Declaration &declaration) {
        function_ = declaration.names[0].text;
        returnType_ = declaration.names[0].sizeAt == 0 ? declaration.type : "";
        const size_t outside = outline_.variables.size(),
                     close = closing(declaration.parametersAt, "(");
        std::vector<int> parameters;
        std::vector<std::string> storages;
        for (size_t at = declaration.parametersAt + 1; at < close; at = nextOf(",", at) + 1) {
            const Declaration parameter =
                declarationAt(code_, at, std::max(nextOf(",", at), at + 1));
            storages.push_back(parameter.storage);
            for (const int variable : declare(parameter, true)) parameters.push_back(variable);
        }
        for (size_t i = 0; i < storages.size(); ++i)
            if (storages[i] == "out" || storages[i] == "inout")
                outParameters_[{function_, i}] = storages[i];
        if (declaration.bodyAt != 0) {
            const size_t index = outline_.statements.size();
            body(declaration.bodyAt, parameters, {});
            outline_.statements[index].function = function_;
        }
        closeScope(outside);
        function_.clear();
    }

    // How many tokens an assignment's operator has here, or 0.
    size_t assignmentAt(size_t at) const {
        if (is(at, "=")) return is(at + 1, "=") ? 0 : 1;
        if (code_.textOf(at, at + 3) == "<<=" || code_.textOf(at, at + 3) == ">>=") return 3;
        const bool isOperator = code_.textAt(at).find_first_of("+-*/%&|^") == 0;
        return isOperator && is(at + 1, "=") ? 2 : 0;
    }

    bool isStep(size_t at) const {
        return code_.textOf(at, at + 2) == "++" || code_.textOf(at, at + 2) == "--";
    }

    // A call that is being read, and which of its arguments.
    using Call = std::pair<std::string, size_t>;

    Use useAt(size_t at, const Call &call) const {
        Use use{find(code_.textAt(at)), at, at + 1};
        while (is(use.end, ".") || is(use.end, "["))
            use.end = is(use.end, ".") ? use.end + 2 : code_.partnerOf(use.end) + 1;
        use.writtenAt = nextOf(",;", use.end);
        const size_t assignment = assignmentAt(use.end);
        use.writes = assignment > 0 || isStep(use.end) || isStep(at - 2);
        use.reads = assignment != 1 && !is(use.end - 1, "length");
        const bool isArgument = (is(at - 1, "(") || is(at - 1, ",")) && use.writtenAt == use.end;
        const auto parameter = outParameters_.find(call);
        if (isArgument && (parameter != outParameters_.end() || macros_.count(call.first) > 0)) {
            use.writes = parameter != outParameters_.end();
            use.reads = use.writes && parameter->second == "inout";
        }
        return use;
    }

    // Returns what it writes.
    std::vector<Use> expression(size_t first, size_t end) {
        std::vector<Use> writes;
        std::vector<Call> calls = {{}};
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

    bool startsDeclaration(size_t at) const {
        const size_t name = is(at + 1, "[") ? code_.partnerOf(at + 1) + 1 : at + 1;
        return is(at, "struct") ||
               (isIdentifier(code_.textAt(at)) && isIdentifier(code_.textAt(name)));
    }

    // A declaration or an expression, up to its semicolon.
    Statement simple(size_t at) {
        if (!startsDeclaration(at)) {
            const size_t last = nextOf(";{", at);
            if (!is(last, ";")) giveUp(at);
            return {Statement::Expression, at, last, {}, expression(at, last)};
        }
        const Declaration declaration = declarationAt(code_, at, code_.tokens().size());
        if (!is(declaration.last, ";") || declaration.parametersAt != 0) giveUp(at);
        const size_t firstUse = outline_.uses.size();
        Statement statement{Statement::Declaration, at, declaration.last, declare(declaration)};
        std::copy_if(outline_.uses.begin() + long(firstUse), outline_.uses.end(),
                     std::back_inserter(statement.writes),
                     [](const Use &use) { return use.writes; });
        return statement;
    }

    // Each of these reads the statement that starts at `at`, and returns its last token.

    size_t body(size_t at, const std::vector<int> &sets, const std::vector<Use> &writes) {
        while (at < code_.tokens().size() && code_.tokens()[at].inDirective) ++at;
        const size_t index = outline_.statements.size(), outside = outline_.variables.size();
        outline_.statements.push_back({Statement::Body, at, at, sets, writes});
        const size_t last = statement(at);
        closeScope(outside);
        return outline_.statements[index].last = last;
    }

    size_t block(size_t at) {
        const size_t close = closing(at, "{"), outside = outline_.variables.size();
        for (++at; at < close; ++at)
            if (!code_.tokens()[at].inDirective) at = statement(at);
        closeScope(outside);
        return close;
    }

    size_t branch(size_t at) {
        const size_t close = closing(at + 1, "(");
        expression(at + 2, close);
        const size_t last = body(close + 1, {}, {});
        return is(last + 1, "else") ? body(last + 2, {}, {}) : last;
    }

    size_t loop(size_t at) {
        if (is(at, "do")) {
            const size_t opening = body(at + 1, {}, {}) + 2, close = closing(opening, "(");
            expression(opening, close);
            return close + 1;
        }
        const size_t close = closing(at + 1, "("), outside = outline_.variables.size();
        Statement start{Statement::Expression, at + 1, at + 1};
        if (is(at, "for")) start = simple(at + 2);
        expression(start.last + 1, close);
        const size_t last = body(close + 1, start.sets, start.writes);
        closeScope(outside);
        return last;
    }

    size_t jump(size_t at) {
        const size_t last = nextOf(";", at);
        if (!is(last, ";")) giveUp(at);
        expression(at + 1, last);
        return last;
    }

    size_t statement(size_t at) {
        if (at >= code_.tokens().size() || ++depth_ > deepest) giveUp(at);
        const auto add = [&](Statement::Kind kind, size_t (Reader::*read)(size_t)) {
            const size_t index = outline_.statements.size();
            outline_.statements.push_back(
                {kind, at, at, {}, {}, kind == Statement::Return ? function_ : "", returnType_});
            const size_t last = (this->*read)(at);
            return outline_.statements[index].last = last;
        };
        size_t last = at;
        if (is(at, "{")) {
            last = block(at);
        } else if (is(at, "switch")) {
            const size_t close = closing(at + 1, "(");
            expression(at + 2, close);
            last = block(close + 1);
        } else if (is(at, "case") || is(at, "default")) {
            last = nextOf(":", at);
        } else if (is(at, "if")) {
            last = add(Statement::If, &Reader::branch);
        } else if (is(at, "for") || is(at, "while") || is(at, "do")) {
            last = add(Statement::Loop, &Reader::loop);
        } else if (is(at, "return") && !is(at + 1, ";")) {
            last = add(Statement::Return, &Reader::jump);
        } else if (is(at, "return") || is(at, "break") || is(at, "continue") || is(at, "discard")) {
            last = add(Statement::Jump, &Reader::jump);
        } else if (!is(at, ";")) {
            last = outline_.statements.emplace_back(simple(at)).last;
        }
        --depth_;
        return last;
    }

    Outline &outline_;
    const Code &code_;
    const ShaderSource &source_;
    std::map<std::string, int> visible_;
    std::set<std::string> macros_;
    std::map<Call, std::string> outParameters_ = {{{"modf", 1}, "out"}, {{"frexp", 1}, "out"}};
    std::string function_, returnType_;
    int depth_ = 0;
};

// The type of one element, or of so many components.
std::string partOf(const std::string &type, size_t components) {
    if (shapeOf(type).columns > 1) return "vec" + std::to_string(shapeOf(type).rows);
    if (shapeOf(type).rows < 2) return "";
    const std::map<char, const char *> scalars = {
        {'v', "float"}, {'i', "int"}, {'u', "uint"}, {'b', "bool"}};
    return components == 1 ? scalars.at(type[0])
                           : type.substr(0, type.size() - 1) + std::to_string(components);
}

} // namespace

Shape shapeOf(const std::string &type) {
    static const std::regex vector("[iub]?vec([234])"), matrix("mat([234])(?:x([234]))?");
    if (type == "float" || type == "int" || type == "uint" || type == "bool") return {1, 1};
    std::smatch found;
    if (std::regex_match(type, found, vector)) return {std::stoi(found[1]), 1};
    if (std::regex_match(type, found, matrix))
        return {std::stoi(found[found[2].matched ? 2 : 1]), std::stoi(found[1])};
    return {};
}

Outline::Outline(const ShaderSource &source) : code(source.text) {
    Reader(*this, source).run();
}

Outline::Type Outline::typeOf(const Use &use) const {
    Type type;
    if (use.variable >= 0) type = variables[use.variable].type;
    for (const Declaration &builtIn :
         use.variable < 0 ? topLevelOf(builtIns) : std::vector<Declaration>())
        for (const Declaration::Name &name : builtIn.names)
            if (name.text == code.textAt(use.first)) type = {builtIn.type, name.sizeAt};
    for (size_t at = use.first + 1; at < use.end;) {
        if (code.textAt(at) == "[") {
            type = {type.sizeAt != 0 ? type.name : partOf(type.name, 1)};
            at = code.partnerOf(at) + 1;
            continue;
        }
        const std::string &member = code.textAt(at + 1), owner = type.name;
        type = {partOf(owner, member.size())};
        for (const Variable &field :
             structs.count(owner) > 0 ? structs.at(owner) : std::vector<Variable>())
            if (field.name == member) type = field.type;
        at += 2;
    }
    return type;
}
