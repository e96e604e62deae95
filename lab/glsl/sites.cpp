#include "sites.h"

#include "branches.h"
#include "lab/base/text.h"
#include "outline.h"

#include <algorithm>
#include <set>
#include <stdexcept>

const char *const markFunctions =
    "void labKeep(int site, int group, vec4 value); bool labTest(int site, int group, bool value);";

namespace {

constexpr size_t mostSites = 1500;

class Marker {
  public:
    Marker(const ShaderSource &source, std::set<std::string> unwritten, std::vector<Site> &sites)
        : source_(withoutDeadBranches(source)), outline_(source_), code_(outline_.code),
          unwritten_(std::move(unwritten)), sites_(sites) {}

    ShaderSource marked() {
        for (const Statement &statement : outline_.statements) mark(statement);
        for (const Outline::Use &use : outline_.uses) // the trace draws each pixel somewhere else
            if (code_.textAt(use.first) == "gl_FragCoord") texts_[use.first] = "labFragCoord";
        Replacements replacements = texts_;
        for (const auto *insertions : {&before_, &after_})
            for (const auto &[at, text] : *insertions) {
                std::string &token = replacements.try_emplace(at, code_.textAt(at)).first->second;
                token.insert(insertions == &before_ ? 0 : token.size(), text);
            }
        ShaderSource result = source_;
        result.text = code_.withTokens(replacements);
        return result;
    }

  private:
    using Statement = Outline::Statement;

    std::string placeOf(size_t at) const { return source_.placeOf(code_.tokens().at(at).line); }

    std::string newSite(const std::string &name, const std::string &type, size_t at) {
        if (sites_.size() >= mostSites)
            throw std::runtime_error(source_.name + ": the trace stops at " +
                                     std::to_string(mostSites) + " values, and this pair has more");
        const int group = groups_.emplace(type + " " + name, -2 - int(sites_.size())).first->second;
        sites_.push_back(
            {source_.stage == GL_VERTEX_SHADER, name, type, 0, group, placeOf(at), inInputs_});
        return std::to_string(sites_.size() - 1) + ", " + std::to_string(group);
    }

    // Code that keeps each number in the value. It is empty for a sampler, or a type that a macro
    // hides.
    std::string keep(const std::string &value, const std::string &name, const Outline::Type &type,
                     size_t at, int depth = 0) {
        if (type.sizeAt != 0) {
            // Only here does the code run just once, so that each turn is one element.
            const std::string size = code_.textOf(type.sizeAt + 1, code_.partnerOf(type.sizeAt));
            if (!inInputs_ || size.empty() || name.find("[]") != std::string::npos) return "";
            return "for (int labI = 0; labI < int(" + size + ") && labI < " +
                   std::to_string(mostTurns) + "; ++labI) {" +
                   keep(value + "[labI]", name + "[]", {type.name}, at, depth + 1) + "}";
        }
        std::string code;
        if (const auto fields = outline_.structs.find(type.name);
            fields != outline_.structs.end() && depth < 8)
            for (const Outline::Variable &field : fields->second)
                code += keep(value + "." + field.name, name + "." + field.name, field.type, at,
                             depth + 1);
        const auto [rows, columns] = shapeOf(type.name);
        for (int column = 0; column < columns; ++column) {
            code += "labKeep(" + newSite(name, type.name, at) + ", vec4(" + value;
            sites_.back().column = column;
            if (columns > 1) code += "[" + std::to_string(column) + "]";
            for (int i = rows; i < 4; ++i) code += ", 0.0";
            code += "));";
        }
        return code;
    }

    // Whether the same text names the same place afterwards, and has no effect of its own.
    bool canRepeat(const Outline::Use &use, const Statement &statement) const {
        for (size_t at = use.first + 1; at < use.end; ++at) {
            const auto changesIt = [&](const Outline::Use &write) {
                return code_.textAt(write.first) == code_.textAt(at);
            };
            if (code_.textAt(at) == "(" ||
                (code_.textAt(at - 1) != "." &&
                 std::any_of(statement.writes.begin(), statement.writes.end(), changesIt)))
                return false;
        }
        return true;
    }

    std::string keepResults(const Statement &statement) {
        std::string code;
        for (const int index : statement.sets) {
            const Outline::Variable &variable = outline_.variables[index];
            code += keep(variable.name, variable.name, variable.type, variable.at);
        }
        for (Outline::Use use : statement.writes) {
            // A vector is shown whole, unless some of it may have no value yet.
            const Outline::Use whole{use.variable, use.first, use.first + 1};
            const std::string key = code_.textAt(use.first) + std::to_string(use.variable);
            if (use.end == whole.end ||
                (use.variable >= 0 && outline_.variables[use.variable].hasValue))
                wholes_.insert(key);
            if (const Outline::Type type = outline_.typeOf(whole);
                wholes_.count(key) > 0 && type.sizeAt == 0 && shapeOf(type.name).rows > 0)
                use = whole;
            std::string name = code_.textOf(use.first, use.end);
            const std::string value = name;
            name.erase(std::remove(name.begin(), name.end(), ' '), name.end());
            if (canRepeat(use, statement))
                code += keep(value, name, outline_.typeOf(use), use.first);
        }
        return code;
    }

    std::string keepInputs(size_t mainAt) {
        inInputs_ = true;
        std::string code;
        const bool inVertex = source_.stage == GL_VERTEX_SHADER;
        for (const Outline::Variable &global : outline_.variables) {
            const bool isGiven = !global.storage.empty() && global.storage != "out" &&
                                 !(inVertex && global.storage == "varying");
            if (!global.isLocal && global.at < mainAt && (isGiven || global.hasValue) &&
                !startsWith(global.name, "gl_") && unwritten_.count(global.name) == 0)
                code += keep(global.name, global.name, global.type, global.at);
        }
        std::set<std::string> unseen = {"gl_Vertex",         "gl_Normal",    "gl_Color",
                                        "gl_MultiTexCoord0", "gl_FragCoord", "gl_FrontFacing"};
        for (const Outline::Use &use : outline_.uses)
            if (const std::string &name = code_.textAt(use.first); unseen.erase(name) > 0)
                code += keep(name == "gl_FragCoord" ? "labFragCoord" : name, name,
                             outline_.typeOf({-1, use.first, use.first + 1}), use.first);
        inInputs_ = false;
        return code;
    }

    // Statements come outermost first, and so close in the opposite order.
    void wrap(size_t first, const std::string &opening, size_t last, const std::string &closing) {
        before_[first] += opening;
        after_[last].insert(0, closing);
    }

    void mark(const Statement &statement) {
        const size_t first = statement.first, last = statement.last;
        const std::string inputs = statement.kind == Statement::Body && statement.function == "main"
                                       ? keepInputs(first)
                                       : "";
        const size_t firstSite = sites_.size();
        std::string kept = keepResults(statement);
        const bool keepsResult =
            statement.kind == Statement::Return && shapeOf(statement.returnType).rows > 0;
        if (keepsResult)
            kept = keep("labResult", statement.function + "()", {statement.returnType}, first);
        if (statement.kind == Statement::If)
            kept = "(labTest(" + newSite("if", "bool", first) + ", ";
        if (sites_.size() == firstSite)
            kept = "labKeep(" + newSite("", "", first) + ", vec4(0.0));";

        Site &site = sites_[firstSite];
        site.spanIsBody = statement.kind == Statement::Body || statement.kind == Statement::If ||
                          statement.kind == Statement::Loop;
        for (int line = code_.tokens()[first].line; line <= code_.tokens()[last].line; ++line)
            site.span.push_back(source_.placeOf(line));

        if (keepsResult) {
            texts_[first] = statement.returnType + " labResult = (";
            texts_[last] = ");";
            wrap(first, "{", last, kept + "return labResult;}");
        } else if (statement.kind == Statement::If) {
            wrap(first + 1, kept, code_.partnerOf(first + 1), "))");
        } else if (statement.kind == Statement::Declaration) {
            wrap(first, "", last, kept);
        } else if (statement.kind == Statement::Expression) {
            wrap(first, "{", last, kept + "}");
        } else {
            wrap(first, "{" + inputs + kept, last, "}");
        }
    }

    ShaderSource source_;
    Outline outline_;
    const Code &code_;
    std::set<std::string> unwritten_;
    std::vector<Site> &sites_;
    Replacements before_, texts_, after_; // for each token
    std::map<std::string, int> groups_;
    std::set<std::string> wholes_; // variables that some earlier line sets all of
    bool inInputs_ = false;
};

} // namespace

MarkedPair::MarkedPair(const PairSources &pair) {
    // A varying that nothing writes has no value, and to read it would not link.
    const Code vert(withoutDeadBranches(pair.vert).text);
    std::set<std::string> unwritten;
    for (const Declaration &input : declarationsIn(Code(pair.frag.text)))
        for (const Declaration::Name &name : input.names)
            if (input.storage != "uniform" && !input.isBlock() && input.location < 0 &&
                !vert.mayWrite(name.text))
                unwritten.insert(name.text);
    sources.vert = Marker(pair.vert, {}, sites).marked();
    sources.frag = Marker(pair.frag, unwritten, sites).marked();
    for (const ShaderSource *marked : {&sources.vert, &sources.frag}) {
        const std::vector<std::string> lines = split(marked->text, '\n');
        for (size_t i = 0; i < lines.size(); ++i)
            if (lines[i].empty())
                leftOut.emplace(marked == &sources.vert, marked->placeOf(int(i) + 1));
    }
}
