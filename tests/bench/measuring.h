#pragma once

#include "tests/lab/lab.h"

fs::path tool(const std::string &name); // one that is built beside the benchmark
double now();                           // seconds

// Prints one line of the table.
void row(const std::string &work, double ours, const char *unit, double baseline = 0,
         const char *against = "");

using Measure = std::function<double()>;
Measure secondsToRun(const Words &command, long *peakKilobytes = nullptr);
// Runs the measurements in turn, several times over, and gives each one's median.
std::vector<double> medians(int rounds, const std::vector<Measure> &measurements);

// window.cpp
void benchFrames();
void benchCpu();
void benchStart();
void benchTrace();

// render.cpp
void benchCommands();
void benchModels();

// check.cpp
void benchCheck();
void compileAndDraw(const Words &paths); // its baseline, in a process of its own
