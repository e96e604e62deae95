#include "text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <iostream>
#include <regex>

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string joined(const std::vector<std::string> &parts, const std::string &separator) {
    std::string text;
    for (size_t i = 0; i < parts.size(); ++i) text += (i > 0 ? separator : "") + parts[i];
    return text;
}

std::string lowerCase(std::string text) {
    for (char &c : text) c = char(std::tolower(static_cast<unsigned char>(c)));
    return text;
}

std::string upperCase(std::string text) {
    for (char &c : text) c = char(std::toupper(static_cast<unsigned char>(c)));
    return text;
}

bool startsWith(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

std::string printable(const std::string &text) {
    static const std::regex controls("[\x01-\x09\x0B-\x1F\x7F]|\xC2[\x80-\x9F]");
    return std::regex_replace(text, controls, " ");
}

void tell(const std::string &message) {
    if (!message.empty()) std::cerr << printable(message) << '\n';
}

std::string exactly(float value) {
    std::array<char, 64> text{};
    return {text.data(),
            std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed).ptr};
}

std::string rounded(double value, int decimals) {
    if (std::abs(value) <= 0.5 * std::pow(10, -decimals)) value = 0;
    std::array<char, 400> text{};
    return {text.data(),
            std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed, decimals).ptr};
}

std::string padded(int value, int digits) {
    const std::string text = std::to_string(value);
    return std::string(std::max(0, digits - int(text.size())), '0') + text;
}

std::vector<float> numbersIn(std::string_view text, char separator) {
    std::vector<float> numbers;
    for (std::string part : split(text, separator)) {
        part.erase(part.find_last_not_of(' ') + 1).erase(0, part.find_first_not_of(" +"));
        float number = 0;
        const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
        if (error != std::errc() || end != part.data() + part.size() || !std::isfinite(number))
            return {};
        numbers.push_back(number);
    }
    return numbers;
}
