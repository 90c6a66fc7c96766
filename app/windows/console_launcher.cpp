// ponglab.com, which a Windows terminal finds before ponglab.exe.
//
// A program is made either for a console, and then a double click opens one, or for a window, and
// then a terminal does not wait for it. So this one, made for a console, starts the other and
// waits.
#ifdef _WIN32
#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    path.replace(path.size() - 3, 3, L"exe");

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION process{};
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    DWORD status = 2;
    if (CreateProcessW(path.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &startup, &process) != 0) {
        SetConsoleCtrlHandler(nullptr, TRUE); // Ctrl+C is for the other one
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        std::fputs("ponglab: ponglab.exe must be in the same folder as ponglab.com\n", stderr);
    }
    SetConsoleOutputCP(codePage);
    return static_cast<int>(status);
}
#endif
