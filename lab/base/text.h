#pragma once

#include <string>
#include <string_view>
#include <vector>

// Small string helpers. None depends on the locale.

std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string> &parts, const std::string &separator);
std::string lowerCase(std::string text);
std::string upperCase(std::string text);
bool startsWith(std::string_view text, std::string_view start);

// Messages quote people's files, which must not be able to drive the terminal. This makes a space
// of every control character but the line end.
std::string printable(const std::string &text);
void tell(const std::string &message); // on stderr, unless it is empty

std::string exactly(float value);                // the shortest text that reads back the same
std::string rounded(double value, int decimals); // never "-0.00"
std::string padded(int value, int digits);       // with leading zeros

// Numbers with a separator between them. Empty unless every one is a finite number.
std::vector<float> numbersIn(std::string_view text, char separator);
