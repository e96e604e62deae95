// Windows speaks UTF-16. MinGW's fs::path converts between that and UTF-8.
#include "lab/base/system.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <csignal>
#include <iostream>

std::vector<std::string> startProgram(int /*argc*/, char ** /*argv*/) {
    static const UINT shellsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shellsCodePage); });
    // So that the console gets whole characters, and a file the same bytes as on Linux.
    std::ios::sync_with_stdio(false);
    for (std::FILE *stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    // argv has lost every letter that the system's code page lacks.
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(fs::path(wide[i]).string());
    LocalFree(wide);
    return words;
}

fs::path runningProgram() {
    std::vector<wchar_t> name(UNICODE_STRING_MAX_CHARS);
    GetModuleFileNameW(nullptr, name.data(), DWORD(name.size()));
    return name.data();
}

FileStamp stampOf(const fs::path &path) {
    // Asking for no access leaves the file free for an editor.
    HANDLE file =
        CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return {};
    BY_HANDLE_FILE_INFORMATION status{};
    GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    return {status.nFileIndexLow, status.nFileSizeLow, status.ftLastWriteTime.dwHighDateTime,
            status.ftLastWriteTime.dwLowDateTime};
}

std::FILE *openNewFile(const fs::path &path) {
    const int file =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file >= 0 ? _fdopen(file, "wb") : nullptr;
}

void removeInSignalHandler(const fs::path &path) {
    DeleteFileW(path.c_str());
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGBREAK};
}

double secondsWorked() {
    ULONGLONG ticks = 0;
    QueryUnbiasedInterruptTime(&ticks); // it stops while the computer sleeps
    return double(ticks) / 1e7;
}

size_t coreCount() {
    return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

void setEnvironment(const char *name, const char *value) {
    _putenv_s(name, value);
}
