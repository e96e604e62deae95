#pragma once

#include "scheme.h"

// A verdict as text, for a terminal or a spreadsheet.

// Its faults, and then one line for each other mark.
std::string summaryOf(const std::string &path, const Verdict &verdict, const Scheme &scheme);
std::string csvHeader();
std::string csvLine(const std::string &path, const Verdict &verdict, const Scheme &scheme);

// A submission must not be able to start a line of its own, or to drive the terminal.
std::string onOneLine(const std::string &text);

// What follows a row's mark: its detail and, after a failure, the usual cause.
std::string explanationOf(const Verdict &verdict, Row row);
// Whether the required rows passed, and the score.
std::string outcomeOf(const Verdict &verdict, const Scheme &scheme);
