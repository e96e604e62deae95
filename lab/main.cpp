#include "lab/base/text.h"
#include "lab/check/check.h"
#include "lab/cli/command_line.h"
#include "lab/cli/commands.h"
#include "lab/window/window.h"

#include <csignal>
#include <iostream>

int main(int argc, char **argv) try {
    std::signal(SIGXFSZ, SIG_IGN); // a write past the file size limit then fails like any other
    const Invocation invocation = readCommandLine(argc, argv);
    int status = 0;
    switch (invocation.command) {
    case Invocation::Window: runWindow(invocation.settings); break;
    case Invocation::Render: runRender(invocation.settings, invocation.target); break;
    case Invocation::Probe: runProbe(invocation.settings, invocation.target); break;
    case Invocation::Check: status = runCheck(invocation.check); break;
    case Invocation::Answered: break;
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
} catch (const std::exception &error) {
    tell(error.what());
    return 2;
}
