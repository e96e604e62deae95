#include "pane_text.h"

#include "flag_table.h"
#include "lab/base/text.h"
#include "lab/glsl/pair_finder.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace {

using Words = std::vector<std::string>;

struct Word {
    std::string text;
    bool isFlag;
};

// A backslash escapes only the quote or itself, so that a Windows path keeps its own.
std::string takeQuoted(std::istream &in) {
    const int quote = in.get();
    std::string word;
    for (int c = in.get(); c != quote && c != EOF; c = in.get())
        word += char(c == '\\' && (in.peek() == quote || in.peek() == c) ? in.get() : c);
    return word;
}

std::vector<Word> wordsIn(const std::string &text) {
    std::istringstream in(text);
    std::vector<Word> words;
    for (std::string word; !(in >> std::ws).eof();) {
        const char first = char(in.peek());
        if (first == '"' || first == '\'')
            word = takeQuoted(in);
        else
            in >> word;
        words.push_back({word, first == '-' && startsWith(word, "--")});
    }
    return words;
}

void add(const Parameter &parameter, Words values, Choices &choices) {
    if (parameter.isShared)
        throw std::runtime_error("--" + parameter.flag + " is for the whole picture");
    if (values.empty() && parameter.valueName.empty()) values = {"on"};
    if (parameter.flag == "shader" && !values.empty() && values.size() <= 2) {
        const PairFiles files = PairFinder(PairFinder::OneAuthor).find(values);
        choices.insert(choices.end(),
                       {{"shader", files.vert.string()}, {"shader", files.frag.string()}});
        return;
    }
    Settings unused;
    parameter.set(unused, joined(values, " "));
    choices.emplace_back(parameter.flag, joined(values, " "));
}

} // namespace

Choices paneChoicesIn(const std::string &text) try {
    std::map<const Parameter *, std::vector<Words>> given; // in the table's order
    Words *values = nullptr;
    for (const auto &[word, isFlag] : wordsIn(text)) {
        if (!isFlag && values == nullptr) throw std::runtime_error("'" + word + "' is no option");
        if (!isFlag) {
            values->push_back(word);
            continue;
        }
        const size_t equals = word.find('=');
        const std::string flag = word.substr(2, equals - 2);
        const auto found = std::find_if(parameters().begin(), parameters().end(),
                                        [&](const Parameter &p) { return p.flag == flag; });
        if (found == parameters().end()) throw std::runtime_error("there is no option --" + flag);
        values = &given[&*found].emplace_back();
        if (equals != std::string::npos) values->push_back(word.substr(equals + 1));
    }
    Choices choices;
    for (const auto &[parameter, uses] : given)
        for (const Words &each : uses) add(*parameter, each, choices);
    return choices;
} catch (const std::runtime_error &error) {
    throw std::runtime_error("--pane '" + text + "': " + error.what());
}

std::string textOf(const Choices &pane) {
    std::ostringstream out;
    std::string last;
    for (const auto &[flag, value] : pane) {
        if (flag != "shader" || last != flag) out << (last.empty() ? "--" : " --") << flag;
        last = flag;
        if (parameter(flag).valueName.empty())
            out << (value == "on" ? "" : "=off");
        else if (value.find_first_of(" '\"") == std::string::npos && !startsWith(value, "--"))
            out << ' ' << value;
        else
            out << ' ' << std::quoted(value);
    }
    return out.str();
}
