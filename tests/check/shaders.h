#pragma once

#include "tests/support/process.h"

#include <map>

// A right shader written as a textbook would, to be changed into others.
struct Submission {
    std::string name;
    std::vector<std::pair<std::string, std::string>>
        edits; // each applies to whichever file has its text

    static const std::string lighting; // the function that both files have

    std::string writeIn(const Folder &folder) const; // returns its folder
};

using Marks = std::map<std::string, std::string>; // by column of the CSV

Words checkCommand(); // with time enough for any driver
bool isSlowDriver();  // too slow for every case

// These check them all in one run.
std::vector<Marks> marksAt(const Words &paths);
std::vector<Marks> marksOf(const std::vector<Submission> &submissions);

// The rows that have this mark, or one of "fail or absent", in order, with spaces between.
std::string rowsMarked(const Marks &marks, const std::string &mark);

// Moves the fragment shader's lighting into the vertex shader.
inline const std::pair<std::string, std::string> perVertex = {"PER_VERTEX 0", "PER_VERTEX 1"};
