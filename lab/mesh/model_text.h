#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reading the words and numbers of a model file.

using LineWords = std::vector<std::string_view>;

// Without a byte-order mark or no-break spaces, and with plain line ends. Throws if it is not text.
std::string plainText(std::string bytes);

// Moves the first line of `text` into `words`.
void takeLine(std::string_view &text, LineWords &words);

// Accepts a decimal comma. Throws unless the word is a finite number.
double finiteNumber(std::string_view word);

// The same, but "nan", which exporters write for the normal of a flat triangle, is 0.
double numberOrZero(std::string_view word);

// Whatever the number, this is safe to compare with a size. A negative one is out of range.
uint64_t asIndex(double value);

// How a binary file stores a number.
struct NumberType {
    enum Kind { Signed, Unsigned, Float } kind;
    size_t bytes;

    double read(const char *at, bool bigEndian = false) const;
};
