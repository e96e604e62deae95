#pragma once

#include "outline.h"

#include <set>

// Fills in an outline's variables, structs and uses. It is shown each declaration and expression in
// the order of the text, and so knows what each name means there.
class NameReader {
  public:
    explicit NameReader(Outline &outline);

    enum Place { Global, Local, Parameter };
    // Returns the variables that get a value.
    std::vector<int> declare(const Declaration &declaration, Place place);
    // A call of that function may then set the argument.
    void noteParameter(const std::string &function, size_t index, const std::string &storage);
    // Returns what it writes.
    std::vector<Outline::Use> expression(size_t first, size_t end);

    size_t openScope() const { return outline_.variables.size(); }
    void closeScope(size_t opened);

  private:
    using Argument = std::pair<std::string, size_t>; // a function, and which of its arguments

    bool is(size_t at, const char *text) const { return code_.textAt(at) == text; }
    int find(const std::string &name) const; // -1 if it is not in scope
    void noteStruct(const Declaration &declaration);
    Outline::Use useAt(size_t at, const Argument &within) const;

    Outline &outline_;
    const Code &code_;
    std::map<std::string, int> visible_;
    std::set<std::string> macros_;
    std::map<Argument, std::string> outParameters_ = {{{"modf", 1}, "out"}, {{"frexp", 1}, "out"}};
};

// The first of these characters that is outside any bracket, or a bracket that closes.
size_t nextOf(const Code &code, std::string_view stops, size_t at);
