#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Assimp misreads some awkward files without a word, and trusts the counts in damaged ones. Each of
// these takes a file's bytes and returns bytes that it reads correctly, or throws the cause.
std::string vettedPly(std::string bytes);
std::string vettedStl(std::string bytes);
std::string vettedGltf(std::string bytes);

// What they share with each other and with the OBJ reader.

void requireFewEnough(uint64_t triangles);

// Without a byte-order mark or no-break spaces, and with plain line ends. Throws if it is not text.
std::string plainText(std::string bytes);

// Moves the first line of `text` into `words`.
void takeLine(std::string_view &text, std::vector<std::string_view> &words);

// Accepts a decimal comma. Throws unless the word is a finite number.
double finiteNumber(std::string_view word);
