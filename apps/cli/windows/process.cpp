#include "../process.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "core/errors.hpp"

namespace vantage::cli {
namespace {

UINT former_console_page = 0;

/// The console outlives the program.
void restore_console() {
    SetConsoleOutputCP(former_console_page);
}

BOOL WINAPI on_interruption(DWORD /*event*/) {
    restore_console();
    return FALSE;
}

}  // namespace

Result<> prepare_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    former_console_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) {
        std::atexit(restore_console);
        SetConsoleCtrlHandler(on_interruption, TRUE);
    }

    // vantage.manifest asks for UTF-8, which a Windows from before 2019 ignores.
    const auto is_ascii = [](wchar_t letter) { return letter < 0x80; };
    if (GetACP() == CP_UTF8 || std::ranges::all_of(std::wstring_view{GetCommandLineW()}, is_ascii)) return {};
    return fail("a command line that is not ASCII needs Windows 10, version 1903, or later");
}

bool is_terminal(std::FILE* stream) {
    HANDLE console = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace vantage::cli
