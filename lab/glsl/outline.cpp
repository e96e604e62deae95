#include "outline.h"

#include "name_reader.h"

#include <algorithm>
#include <stdexcept>

namespace {

constexpr int deepest = 200; // of statements within statements, so that the stack holds

class StatementReader {
  public:
    StatementReader(Outline &outline, const ShaderSource &source)
        : outline_(outline), code_(outline.code), source_(source), names_(outline) {}

    void run() {
        for (const Declaration &declaration : topLevelOf(code_)) {
            if (declaration.parametersAt != 0)
                function(declaration);
            else
                names_.declare(declaration, NameReader::Global);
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

    void function(const Declaration &declaration) {
        function_ = declaration.names[0].text;
        returnType_ = declaration.names[0].sizeAt == 0 ? declaration.type : "";
        const size_t outside = names_.openScope();
        const size_t close = closing(declaration.parametersAt, "(");
        std::vector<int> parameters;
        for (size_t at = declaration.parametersAt + 1, nth = 0; at < close; ++nth) {
            const size_t end = nextOf(code_, ",", at);
            const Declaration parameter = declarationAt(code_, at, std::max(end, at + 1));
            names_.noteParameter(function_, nth, parameter.storage);
            for (const int variable : names_.declare(parameter, NameReader::Parameter))
                parameters.push_back(variable);
            at = end + 1;
        }
        if (declaration.bodyAt != 0) {
            const size_t index = outline_.statements.size();
            body(declaration.bodyAt, parameters, {});
            outline_.statements[index].function = function_;
        }
        names_.closeScope(outside);
        function_.clear();
    }

    bool startsDeclaration(size_t at) const {
        const size_t name = is(at + 1, "[") ? code_.partnerOf(at + 1) + 1 : at + 1;
        return is(at, "struct") ||
               (isIdentifier(code_.textAt(at)) && isIdentifier(code_.textAt(name)));
    }

    // A declaration or an expression, up to its semicolon.
    Statement simple(size_t at) {
        if (!startsDeclaration(at)) {
            const size_t last = nextOf(code_, ";{", at);
            if (!is(last, ";")) giveUp(at);
            return {Statement::Expression, at, last, {}, names_.expression(at, last)};
        }
        const Declaration declaration = declarationAt(code_, at, code_.tokens().size());
        if (!is(declaration.last, ";") || declaration.parametersAt != 0) giveUp(at);
        const size_t firstUse = outline_.uses.size();
        Statement statement{Statement::Declaration, at, declaration.last,
                            names_.declare(declaration, NameReader::Local)};
        std::copy_if(outline_.uses.begin() + long(firstUse), outline_.uses.end(),
                     std::back_inserter(statement.writes),
                     [](const Use &use) { return use.writes; });
        return statement;
    }

    // Each of these reads the statement that starts at `at`, and returns its last token.

    size_t body(size_t at, const std::vector<int> &sets, const std::vector<Use> &writes) {
        while (at < code_.tokens().size() && code_.tokens()[at].inDirective) ++at;
        const size_t index = outline_.statements.size(), outside = names_.openScope();
        outline_.statements.push_back({Statement::Body, at, at, sets, writes});
        const size_t last = statement(at);
        names_.closeScope(outside);
        return outline_.statements[index].last = last;
    }

    size_t block(size_t at) {
        const size_t close = closing(at, "{"), outside = names_.openScope();
        for (++at; at < close; ++at)
            if (!code_.tokens()[at].inDirective) at = statement(at);
        names_.closeScope(outside);
        return close;
    }

    size_t branch(size_t at) {
        const size_t close = closing(at + 1, "(");
        names_.expression(at + 2, close);
        const size_t last = body(close + 1, {}, {});
        return is(last + 1, "else") ? body(last + 2, {}, {}) : last;
    }

    size_t loop(size_t at) {
        if (is(at, "do")) {
            const size_t opening = body(at + 1, {}, {}) + 2, close = closing(opening, "(");
            names_.expression(opening, close);
            return close + 1;
        }
        const size_t close = closing(at + 1, "("), outside = names_.openScope();
        Statement start{Statement::Expression, at + 1, at + 1};
        if (is(at, "for")) start = simple(at + 2);
        names_.expression(start.last + 1, close);
        const size_t last = body(close + 1, start.sets, start.writes);
        names_.closeScope(outside);
        return last;
    }

    size_t jump(size_t at) {
        const size_t last = nextOf(code_, ";", at);
        if (!is(last, ";")) giveUp(at);
        names_.expression(at + 1, last);
        return last;
    }

    size_t statement(size_t at) {
        if (at >= code_.tokens().size() || ++depth_ > deepest) giveUp(at);
        const auto add = [&](Statement::Kind kind, size_t (StatementReader::*read)(size_t)) {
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
            names_.expression(at + 2, close);
            last = block(close + 1);
        } else if (is(at, "case") || is(at, "default")) {
            last = nextOf(code_, ":", at);
        } else if (is(at, "if")) {
            last = add(Statement::If, &StatementReader::branch);
        } else if (is(at, "for") || is(at, "while") || is(at, "do")) {
            last = add(Statement::Loop, &StatementReader::loop);
        } else if (is(at, "return") && !is(at + 1, ";")) {
            last = add(Statement::Return, &StatementReader::jump);
        } else if (is(at, "return") || is(at, "break") || is(at, "continue") || is(at, "discard")) {
            last = add(Statement::Jump, &StatementReader::jump);
        } else if (!is(at, ";")) {
            last = outline_.statements.emplace_back(simple(at)).last;
        }
        --depth_;
        return last;
    }

    Outline &outline_;
    const Code &code_;
    const ShaderSource &source_;
    NameReader names_;
    std::string function_, returnType_;
    int depth_ = 0;
};

Outline::Type builtInType(const std::string &variable) {
    for (const Declaration &builtIn : builtInDeclarations())
        for (const Declaration::Name &name : builtIn.names)
            if (name.text == variable) return {builtIn.type, name.sizeAt};
    return {};
}

} // namespace

Outline::Outline(const ShaderSource &source) : code(source.text) {
    StatementReader(*this, source).run();
}

Outline::Type Outline::typeOf(const Use &use) const {
    Type type =
        use.variable >= 0 ? variables[use.variable].type : builtInType(code.textAt(use.first));
    for (size_t at = use.first + 1; at < use.end;) {
        if (code.textAt(at) == "[") {
            type = {type.sizeAt != 0 ? type.name : partOf(type.name, 1)};
            at = code.partnerOf(at) + 1;
            continue;
        }
        const std::string &member = code.textAt(at + 1), owner = type.name;
        type = {partOf(owner, member.size())};
        if (const auto fields = structs.find(owner); fields != structs.end())
            for (const Variable &field : fields->second)
                if (field.name == member) type = field.type;
        at += 2;
    }
    return type;
}
