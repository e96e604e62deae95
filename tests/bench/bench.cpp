// `make bench`: times the real programs, each beside its baseline, and prints one table.
// An argument picks one part.
#include "measuring.h"

#include <cstdio>

int main(int argc, char **argv) {
    const std::string only = argc > 1 ? argv[1] : "";
    if (only == "compile") {
        compileAndDraw({argv + 2, argv + argc});
        return 0;
    }
    std::printf("| %-52s | %-14s | %-23s | %-7s |\n|---|---|---|---|\n", "Work", "Ours", "Baseline",
                "Gain");
    const std::pair<std::string, void (*)()> parts[] = {
        {"frames", benchFrames}, {"cpu", benchCpu},           {"start", benchStart},
        {"trace", benchTrace},   {"commands", benchCommands}, {"models", benchModels},
        {"check", benchCheck}};
    for (const auto &[name, part] : parts)
        if (only.empty() || only == name) part();
}
