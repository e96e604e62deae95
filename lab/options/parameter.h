#pragma once

#include "lab/scene/settings.h"

#include <functional>

// Where the panel shows a parameter.
struct PanelLine {
    std::string call;   // the GL function that takes it
    std::string name;   // what that function calls it
    std::string readAs; // the line shows if Pair::reads any of these space-separated names
    std::string suffix{};
};

// One setting as users meet it. The command line, --help, the keys, the menu, the panel and the
// printed command all come from these.
struct Parameter {
    std::string flag;      // without the dashes
    std::string valueName; // empty for a switch, whose values are "on" and "off"
    std::string help;
    std::string valid;                // the accepted values, in words
    std::vector<std::string> offered; // in the menu, and in turn on the key
    char key = 0;
    std::string keyHelp;
    bool isShared = false; // a pane cannot have its own
    int mostValues = 1;    // after one flag

    std::function<bool(Settings &, const std::string &)> parse; // false if not valid
    std::function<std::vector<std::string>(const Settings &)>
        values; // one for each use of the flag

    float low = 0, high = 0, dragStep = 0.01F; // for numbers
    bool isWhole = false;
    std::vector<PanelLine> panel;

    Parameter &onKey(char newKey, const std::string &does);
    Parameter &forAllPanes();
    Parameter &offering(const std::string &spaceSeparated);
    Parameter &shownAs(std::vector<PanelLine> lines, float step = 0.01F);
    Parameter &onlyIf(const std::string &rule, const std::function<bool(const Settings &)> &holds);

    // Throws, naming the flag and the valid values, and then leaves the settings as they were.
    void set(Settings &settings, const std::string &text) const;
    std::string get(const Settings &settings) const;
    std::string valueAfter(const Settings &settings) const; // the next one offered
};

std::string withCommas(const std::vector<float> &numbers); // as a flag takes them

// The kinds of parameter.

// The caller adds `parse`, `values` and `valid`.
Parameter plainParameter(const std::string &flag, const std::string &valueName,
                         const std::string &help);
Parameter switchParameter(const std::string &flag, bool Settings::*field, const std::string &help);
Parameter textParameter(const std::string &flag, const std::string &valueName,
                        std::string Settings::*field, const std::string &help,
                        const std::string &valid);
Parameter choiceParameter(const std::string &flag, const std::string &valueName,
                          const std::vector<std::string> &names, const std::string &help,
                          const std::function<size_t(const Settings &)> &chosen,
                          const std::function<void(Settings &, size_t)> &choose);

// `Value` is an int, a float or a GLM vector. The value's name shows the separator: X,Y or WxH.
template <class Value>
Parameter numberParameter(const std::string &flag, const std::string &valueName,
                          Value Settings::*field, float low, float high, const std::string &help);
