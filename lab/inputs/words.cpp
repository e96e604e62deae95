#include "words.h"

#include "lab/base/text.h"
#include "vocabulary.h"

#include <algorithm>
#include <regex>

namespace {

using Words = std::vector<std::string>;
using Dictionary = std::map<std::string, Words>;

const Dictionary &conceptsByWord() {
    static const Dictionary all = [] {
        Dictionary dictionary;
        for (const char *line : vocabulary) {
            const Words words = split(line, ' ');
            for (const std::string &word : words) dictionary[word].push_back(words[0]);
        }
        return dictionary;
    }();
    return all;
}

// "uMVPMatrix2" gives u, mvp, matrix, 2.
Words wordsIn(const std::string &name) {
    static const std::regex word("[MVPW]{2,3}(?=it?$|mat|inv)|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+");
    Words words;
    for (std::sregex_iterator at(name.begin(), name.end(), word), end; at != end; ++at)
        words.push_back(lowerCase(at->str()));
    return words;
}

// "ulightpos" gives light and pos. Empty unless known words make up all of it.
Words piecesOf(const std::string &word, bool mayHavePrefix = true) {
    if (conceptsByWord().count(word) > 0) return {word};
    for (size_t length = std::min<size_t>(word.size(), 14); length >= 2; --length) {
        const bool isShort = length == 2 && !startsWith(word, "is") && !startsWith(word, "to") &&
                             !startsWith(word, "uv");
        if (isShort || conceptsByWord().count(word.substr(0, length)) == 0) continue;
        const std::string rest = word.substr(length);
        Words pieces = rest.size() > 1 ? piecesOf(rest, false) : Words();
        if (pieces.empty() && rest != "s") continue;
        pieces.insert(pieces.begin(), word.substr(0, length));
        return pieces;
    }
    const bool hasPrefix = mayHavePrefix && word.size() > 3 && word.find_first_of("uavfm") == 0;
    return hasPrefix ? piecesOf(word.substr(1), false) : Words();
}

// A long word that is one letter away from a known one, such as "speclar".
Words misspeltAs(const std::string &word) {
    for (const auto &[known, concepts] : conceptsByWord()) {
        if (std::min(word.size(), known.size()) < 7) continue;
        const auto start =
            std::mismatch(word.begin(), word.end(), known.begin(), known.end()).first -
            word.begin();
        const auto end =
            std::mismatch(word.rbegin(), word.rend(), known.rbegin(), known.rend()).first -
            word.rbegin();
        if (size_t(start + end) + 1 >= std::max(word.size(), known.size())) return {known};
    }
    return {};
}

// Takes a textbook's symbol, such as Kd, k_d or KdIn, off the end.
void readSymbol(Words &words, Meaning &meaning) {
    while (!words.empty() && (std::isdigit(uint8_t(words.back()[0])) != 0 || words.back() == "in"))
        words.pop_back();
    for (const char *line : symbols) {
        const Words parts = split(line, ' ');
        const size_t count = words.size();
        const bool whole =
            count > 0 && (words.back() == parts[0] || words.back() == "u" + parts[0]);
        const bool inTwo = count > 1 && words[count - 2] + words.back() == parts[0];
        if (!whole && !inTwo) continue;
        meaning.concepts.insert(parts.begin() + 1, parts.end());
        words.resize(count - (whole ? 1 : 2));
        return;
    }
}

// A lone letter is often just a prefix, as in m_view, so it counts only if nothing else does.
void readMatrixLetters(const Words &words, Meaning &meaning) {
    static const std::regex letters("u?(?:i(?=.))?([mwvpn]{1,4})(it|i)?(mat|matrix)?");
    static const std::map<char, std::string> concepts = {
        {'m', "model"}, {'w', "model"}, {'v', "view"}, {'p', "projection"}, {'n', "normal"}};
    const Words spelled = {"model",  "world",      "object", "view",
                           "camera", "projection", "normal", "rotation"};
    bool isSpelled = std::any_of(spelled.begin(), spelled.end(),
                                 [&](const std::string &word) { return meaning.has(word); });
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        std::smatch found;
        if (word->size() > 12 || !std::regex_match(*word, found, letters) ||
            (found.length(1) == 1 && isSpelled))
            continue;
        if (*word == "inv" || (*word == "m" && meaning.has("transform"))) continue;
        for (const char letter : found.str(1)) meaning.concepts.insert(concepts.at(letter));
        if (found[2].matched || (*word)[0] == 'i') meaning.concepts.insert("inverse");
        if (found[2] == "it") meaning.concepts.insert("transpose");
        isSpelled = true;
    }
}

} // namespace

Meaning meaningOf(const Variable &variable, const std::string &typeName) {
    Meaning meaning;
    const bool isMember = variable.name.find('.') != std::string::npos;
    Words words = wordsIn(variable.name.substr(0, 200));
    const Words ownWords = words;
    for (const std::string &word : words)
        if (std::isdigit(uint8_t(word[0])) != 0 && word.size() < 5)
            meaning.number = std::stoi(word);
    if (variable.kind == Variable::Float) readSymbol(words, meaning);
    // The type of a struct says whose its members are, as in "DirLight key".
    if (variable.kind != Variable::Matrix && (isMember || typeName.find(' ') != std::string::npos))
        for (const std::string &word : wordsIn(
                 typeName.substr(0, std::min<size_t>(200, isMember ? 200 : typeName.find(' ')))))
            for (const std::string &piece : piecesOf(word))
                for (const char *owner : {"light", "material", "point", "spot", "dir",
                                          "directional", "ambient", "fog", "camera"})
                    if (piece == owner && !(piece == "material" && meaning.has("light")))
                        meaning.concepts.insert(piece == "dir" ? "directional" : piece);

    Words pieces;
    for (const std::string &word : words) {
        Words known = word.size() < 40 ? piecesOf(word) : Words();
        if (known.empty()) known = misspeltAs(word);
        pieces.insert(pieces.end(), known.begin(), known.end());
        if (known.empty() && word.size() > 2 && std::isalpha(uint8_t(word[0])) != 0)
            meaning.otherWords += word;
    }
    for (size_t i = 0; i < pieces.size(); ++i) {
        const Words &concepts = conceptsByWord().at(pieces[i]);
        const bool namesKind = concepts[0] == "direction" && i + 1 < pieces.size() &&
                               startsWith(pieces[i + 1], "light");
        if (pieces[i] == "2" && variable.kind != Variable::Matrix) continue;
        if (namesKind)
            meaning.concepts.insert("directional");
        else
            meaning.concepts.insert(concepts.begin(), concepts.end());
    }
    if (variable.kind == Variable::Matrix) {
        for (const std::string &piece : pieces)
            meaning.path.push_back(conceptsByWord().at(piece)[0]);
        readMatrixLetters(ownWords, meaning);
    }
    return meaning;
}
