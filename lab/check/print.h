#pragma once

#include "verdict.h"

// A verdict as text, for a terminal or a spreadsheet.

std::string tableOf(const std::string &path, const Verdict &verdict);
std::string csvHeader();
std::string csvLine(const std::string &path, const Verdict &verdict);

// A submission must not be able to start a line of its own, or to drive the terminal.
std::string onOneLine(const std::string &text);

// What follows a row's mark: its detail and, after a failure, the usual cause.
std::string explanationOf(const Verdict &verdict, size_t row);
