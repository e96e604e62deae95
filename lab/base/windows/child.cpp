// The child's standard input and output are two pipes.
#include "lab/base/child.h"

#include "lab/base/files.h"
#include "quoting.h"

#include <io.h>
#include <windows.h>

#include <array>
#include <thread>
#include <utility>

namespace {

constexpr DWORD longestPath = 32768;

HANDLE handleOf(intptr_t number) {
    return reinterpret_cast<HANDLE>(number); // NOLINT(performance-no-int-to-ptr): it was a handle
}

// Left to itself, CreateProcess would look in the current folder, which may be a submission.
std::wstring findOnPath(const std::string &program) {
    const wchar_t *folders = _wgetenv(L"PATH");
    std::vector<wchar_t> found(longestPath);
    SearchPathW(folders != nullptr && *folders != 0 ? folders : L";", fs::path(program).c_str(),
                L".exe", longestPath, found.data(), nullptr);
    return found.data();
}

} // namespace

void Channel::send(std::string_view bytes) const {
    DWORD written = 0;
    WriteFile(handleOf(outgoing), bytes.data(), DWORD(bytes.size()), &written, nullptr);
}

size_t Channel::receiveSome(char *bytes, size_t most) const {
    DWORD count = 0;
    ReadFile(handleOf(incoming), bytes, DWORD(most), &count, nullptr);
    return count;
}

Child::Child(const std::string &program, std::vector<std::string> words) {
    const std::wstring file = findOnPath(program);
    if (file.empty()) throw std::runtime_error("cannot start " + words[0] + ": not on the PATH");
    std::wstring commandLine = fs::path(windowsCommandLine(words)).wstring();

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE incoming = nullptr, outgoing = nullptr;
    constexpr DWORD pipeBytes = 1 << 16;
    if (!CreatePipe(&start.hStdInput, &outgoing, nullptr, pipeBytes) ||
        !CreatePipe(&incoming, &start.hStdOutput, nullptr, pipeBytes))
        throw std::runtime_error("cannot make a pipe for " + words[0]);
    const std::array<HANDLE, 2> childsEnds = {start.hStdInput, start.hStdOutput};
    for (HANDLE end : childsEnds)
        SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    PROCESS_INFORMATION started{};
    const bool hasStarted = CreateProcessW(file.c_str(), commandLine.data(), nullptr, nullptr, TRUE,
                                           0, nullptr, nullptr, &start, &started);
    const std::error_code error(int(GetLastError()), std::system_category());
    for (HANDLE end : childsEnds) CloseHandle(end);
    if (!hasStarted) {
        for (HANDLE end : {incoming, outgoing}) CloseHandle(end);
        throw std::runtime_error("cannot start " + words[0] + ": " + error.message());
    }
    CloseHandle(started.hThread);
    process_ = reinterpret_cast<intptr_t>(started.hProcess);
    channel_ = {reinterpret_cast<intptr_t>(incoming), reinterpret_cast<intptr_t>(outgoing)};
}

Child::~Child() {
    kill();
    if (process_ != 0) finish();
    CloseHandle(handleOf(channel_.incoming));
}

bool Child::finish() {
    CloseHandle(handleOf(channel_.outgoing));
    HANDLE process = handleOf(std::exchange(process_, 0));
    WaitForSingleObject(process, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status == 0;
}

void Child::kill() const {
    if (process_ != 0) TerminateProcess(handleOf(process_), 1);
}

Channel channelToParent() {
    // What a driver prints must not get into the replies.
    const int replies = _dup(_fileno(stdout));
    _dup2(_fileno(stderr), _fileno(stdout));
    return {_get_osfhandle(_fileno(stdin)), _get_osfhandle(replies)};
}

void crashQuietly() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // Under Wine, a stack overflow in the driver ends only its own thread.
    std::thread([thread = OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId())] {
        WaitForSingleObject(thread, INFINITE);
        endAtOnce();
    }).detach();
}

void endAtOnce() {
    TerminateProcess(GetCurrentProcess(), 0);
    std::abort(); // never reached
}
