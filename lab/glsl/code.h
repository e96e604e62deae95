#pragma once

#include "lab/gl/program.h"

#include <map>
#include <string>
#include <vector>

// Just enough reading of GLSL to answer simple questions. The text comes from readShader, so its
// comments are empty. Both sides of an #if are read.
class Code {
  public:
    struct Token {
        std::string text; // a word, a number or one other character
        size_t offset;
        int line;
        bool inDirective;
    };

    explicit Code(std::string text);

    const std::vector<Token> &tokens() const { return tokens_; }
    const std::string &textAt(size_t index) const;      // empty past either end
    std::string textOf(size_t first, size_t end) const; // on one line
    size_t partnerOf(size_t opening) const;             // of a bracket; past the end if it has none

    int lineOf(const std::string &word, int occurrence = 0) const; // 0 if there is none
    bool mentions(const std::string &word) const { return lineOf(word) > 0; }
    bool readsMember(const std::string &member) const;
    bool calls(const std::string &function) const;
    bool mayWrite(const std::string &variable) const;

    // These return the new text, and keep its line numbers.
    std::string withTokens(const std::map<size_t, std::string> &replacements) const; // by index
    std::string withRenamed(const std::map<std::string, std::string> &names) const;  // not members
    // Each x.member becomes function(x).
    std::string withMemberAsCall(const std::string &member, const std::string &function) const;
    // Changes the value in each "#ifndef NAME / #define NAME value".
    std::string withDefaults(const std::map<std::string, int> &defines) const;

  private:
    std::string text_;
    std::vector<Token> tokens_;
};

bool isIdentifier(const std::string &text);

// Adds lines ahead of the shader's own code. Errors still name the author's lines.
ShaderSource withDeclarations(ShaderSource source, const std::string &declarations);
ShaderSource withLinesAt(ShaderSource source, size_t index, const std::string &added);
