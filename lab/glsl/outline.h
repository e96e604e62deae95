#pragma once

#include "types.h"

// A shader's statements, and which variable each name in them means. Macros are not expanded, and
// the text must have no #if left. The numbers are indices of tokens.
struct Outline {
    struct Type {
        std::string name;
        size_t sizeAt = 0; // an array's "["
    };
    struct Variable {
        std::string name;
        Type type;
        std::string storage;
        size_t at = 0;
        bool isLocal = false, hasValue = false; // from the start
        int hides = -1;                         // the variable of the same name outside it
    };
    // A mention of a variable, with any members and subscripts: light[i].color.rgb
    struct Use {
        int variable = -1; // none for gl_ names
        size_t first = 0, end = 0;
        bool reads = true, writes = false;
        size_t writtenAt = 0; // where the new value has been worked out
    };
    struct Statement {
        // A Body is that of a function, a branch or a loop, with or without braces.
        enum Kind { Body, Declaration, Expression, If, Loop, Jump, Return };

        Kind kind;
        size_t first = 0, last = 0;
        std::vector<int> sets{}; // the variables that it declares with a value, or starts with
        std::vector<Use> writes{};
        // For a Return, and for a function's own Body: the function, and what it returns.
        std::string function{}, returnType{};
    };

    // Throws, with the file and line, where it cannot follow the code.
    explicit Outline(const ShaderSource &source);

    Type typeOf(const Use &use) const; // it has no name if it is not known

    Code code;
    std::vector<Variable> variables;
    std::vector<Use> uses;
    std::vector<Statement> statements; // each comes before those inside it
    std::map<std::string, std::vector<Variable>> structs;
};
