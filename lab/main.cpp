#include "lab/base/system.h"
#include "lab/base/text.h"
#include "lab/check/check.h"
#include "lab/check/examiners.h"
#include "lab/cli/command_line.h"
#include "lab/cli/commands.h"
#include "lab/render/rehearsal.h"
#include "lab/window/window.h"

#include <iostream>

int main(int argc, char **argv) try {
    const std::vector<std::string> words = startProgram(argc, argv);
    if (words == std::vector<std::string>{"--worker", "check"}) serveExaminations();
    if (words == std::vector<std::string>{"--worker", "rehearse"}) serveRehearsals();

    const Invocation invocation = readCommandLine(words);
    int status = 0;
    switch (invocation.command) {
    case Invocation::Window: runWindow(invocation.settings); break;
    case Invocation::Render: runRender(invocation.settings, invocation.target); break;
    case Invocation::Probe: runProbe(invocation.settings, invocation.target); break;
    case Invocation::Inputs: runInputs(invocation.settings); break;
    case Invocation::Check: status = runCheck(invocation.check); break;
    case Invocation::Answered: break;
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
} catch (const std::exception &error) {
    tell(error.what());
    return 2;
}
