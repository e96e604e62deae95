#include "code.h"

#include "lab/base/text.h"

#include <algorithm>
#include <cctype>

namespace {

bool inWord(unsigned char c) {
    return std::isalnum(c) != 0 || c == '_';
}

bool isOneOf(const std::string &token, std::string_view characters) {
    return token.size() == 1 && characters.find(token[0]) != std::string_view::npos;
}

// How a directive changes the depth of #if.
int nestingOf(const std::string &directive) {
    if (startsWith(directive, "if")) return 1;
    return directive == "endif" ? -1 : 0;
}

} // namespace

bool isIdentifier(const std::string &text) {
    return !text.empty() && inWord(text[0]) &&
           std::isdigit(static_cast<unsigned char>(text[0])) == 0;
}

Code::Code(std::string text) : text_(std::move(text)) {
    int line = 1;
    bool inDirective = false;
    for (size_t at = 0, end = 1; at < text_.size(); at = end++) {
        const char c = text_[at];
        if (text_.compare(at, 2, "/*") == 0) {
            end = std::min(text_.find("*/", at + 2), text_.size() - 2) + 2;
            line += int(std::count(&text_[at], &text_[end], '\n'));
        } else if (c == '\n') {
            ++line;
            inDirective = inDirective && text_[at - 1] == '\\';
        } else if (std::isspace(static_cast<unsigned char>(c)) == 0) {
            while (inWord(c) && end < text_.size() && inWord(text_[end])) ++end;
            inDirective = inDirective || c == '#';
            tokens_.push_back({text_.substr(at, end - at), at, line, inDirective});
        }
    }
}

const std::string &Code::textAt(size_t index) const {
    static const std::string nothing;
    return index < tokens_.size() ? tokens_[index].text : nothing;
}

std::string Code::textOf(size_t first, size_t end) const {
    std::string text;
    for (size_t at = first; at < std::min(end, tokens_.size()); ++at) {
        const bool isApart =
            at > first && tokens_[at - 1].offset + textAt(at - 1).size() < tokens_[at].offset;
        text += (isApart ? " " : "") + textAt(at);
    }
    return text;
}

size_t Code::partnerOf(size_t opening) const {
    size_t at = opening + 1;
    for (int depth = 1; at < tokens_.size(); ++at) {
        depth += int(isOneOf(textAt(at), "({[")) - int(isOneOf(textAt(at), ")}]"));
        if (depth == 0) break;
    }
    return at;
}

int Code::lineOf(const std::string &word, int occurrence) const {
    for (const Token &token : tokens_)
        if (token.text == word && occurrence-- == 0) return token.line;
    return 0;
}

bool Code::readsMember(const std::string &member) const {
    for (size_t i = 0; i < tokens_.size(); ++i)
        if (textAt(i) == "." && textAt(i + 1) == member) return true;
    return false;
}

bool Code::calls(const std::string &function) const {
    for (size_t i = 0; i < tokens_.size(); ++i)
        if (textAt(i) == function && textAt(i + 1) == "(") return true;
    return false;
}

bool Code::mayWrite(const std::string &variable) const {
    bool hasOutParameters = mentions("inout");
    for (size_t i = 0; i < tokens_.size(); ++i)
        hasOutParameters = hasOutParameters || (textAt(i) == "out" && isOneOf(textAt(i - 1), "(,"));
    for (size_t i = 0; i < tokens_.size(); ++i) {
        if (textAt(i) != variable) continue;
        if (tokens_[i].inDirective) return true;
        size_t next = i + 1; // past any swizzles and subscripts
        for (int depth = 0; next < tokens_.size() && (depth > 0 || isOneOf(textAt(next), ".["));
             ++next) {
            if (textAt(next) == ".")
                ++next;
            else if (isOneOf(textAt(next), "[]"))
                depth += textAt(next) == "[" ? 1 : -1;
        }
        if (isOneOf(textAt(next), "+-*/")) ++next;
        if (textAt(next) == "=" && textAt(next + 1) != "=") return true;
        if (hasOutParameters && isOneOf(textAt(next), ",)")) return true;
    }
    return false;
}

std::string Code::withTokens(const std::map<size_t, std::string> &replacements) const {
    std::string result;
    size_t copied = 0;
    for (const auto &[index, replacement] : replacements) {
        if (index >= tokens_.size()) break; // the file stops in the middle of something
        result += text_.substr(copied, tokens_[index].offset - copied) + replacement;
        copied = tokens_[index].offset + textAt(index).size();
    }
    return result + text_.substr(copied);
}

std::string Code::withRenamed(const std::map<std::string, std::string> &names) const {
    std::map<size_t, std::string> replacements;
    bool inStruct = false;
    for (size_t i = 0; i < tokens_.size(); ++i) {
        inStruct = textAt(i) == "struct" || (inStruct && textAt(i) != "}");
        const bool declaresMember =
            inStruct && isOneOf(textAt(i + 1), ";,[") && !isOneOf(textAt(i - 1), "{;");
        if (names.count(textAt(i)) > 0 && textAt(i - 1) != "." && !declaresMember)
            replacements[i] = names.at(textAt(i));
    }
    return withTokens(replacements);
}

std::string Code::withMemberAsCall(const std::string &member, const std::string &function) const {
    std::map<size_t, std::string> replacements;
    for (size_t dot = 1; dot < tokens_.size(); ++dot) {
        if (textAt(dot) != "." || textAt(dot + 1) != member) continue;
        size_t start = dot - 1; // back past any subscripts, arguments and members
        for (int depth = 0; start > 0; --start) {
            depth += isOneOf(textAt(start), ")]") ? 1 : 0;
            const bool closes = isOneOf(textAt(start), "([") && --depth == 0;
            const bool goesOn =
                closes ? isIdentifier(textAt(start - 1)) && textAt(start - 1) != "return"
                       : textAt(start) == "." || textAt(start - 1) == ".";
            if (depth <= 0 && !goesOn) break;
        }
        replacements[start] = function + "(" + textAt(start);
        replacements[dot] = "";
        replacements[dot + 1] = ")";
    }
    return withTokens(replacements);
}

std::string Code::withDefaults(const std::map<std::string, int> &defines) const {
    std::map<size_t, std::string> replacements;
    for (size_t i = 0; i + 5 < tokens_.size(); ++i)
        if (textAt(i) == "ifndef" && defines.count(textAt(i + 1)) > 0 &&
            textAt(i + 3) == "define" && textAt(i + 4) == textAt(i + 1) &&
            tokens_[i + 5].inDirective && inWord(textAt(i + 5)[0]))
            replacements[i + 5] = std::to_string(defines.at(textAt(i + 1)));
    return withTokens(replacements);
}

ShaderSource withDeclarations(ShaderSource source, const std::string &declarations) {
    // They must follow every #version and #extension line, and stand outside any #if.
    const Code code(source.text);
    int lastLine = 0, depth = 0;
    bool due = false;
    for (size_t i = 0; i < code.tokens().size(); ++i) {
        if (code.textAt(i) != "#") continue;
        const std::string &directive = code.textAt(i + 1);
        depth += nestingOf(directive);
        due = due || directive == "version" || directive == "extension";
        if (due && depth == 0) lastLine = code.tokens()[i].line;
        due = due && depth != 0;
    }
    return withLinesAt(std::move(source), lastLine, declarations);
}

ShaderSource withLinesAt(ShaderSource source, size_t index, const std::string &added) {
    std::vector<std::string> lines = split(source.text, '\n'), places(lines.size());
    for (size_t i = 0; i < lines.size(); ++i) places[i] = source.placeOf(int(i) + 1);
    lines.insert(lines.begin() + long(index), added);
    places.insert(places.begin() + long(index), split(added, '\n').size(), source.name + ":1");
    source.text = joined(lines, "\n");
    source.places = places;
    return source;
}
