#include "../process.hpp"

#include <algorithm>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "core/errors.hpp"

namespace vantage::cli {
namespace {

/// Null unless the stream leads to a console.
HANDLE console_of(std::FILE* stream, DWORD& mode) {
    HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    return GetConsoleMode(handle, &mode) != 0 ? handle : nullptr;
}

}  // namespace

Result<> prepare_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    // vantage.manifest asks for UTF-8, which a Windows from before 2019 ignores.
    const auto is_ascii = [](wchar_t letter) { return letter < 0x80; };
    if (GetACP() == CP_UTF8 || std::ranges::all_of(std::wstring_view{GetCommandLineW()}, is_ascii)) return {};
    return fail("a command line that is not ASCII needs Windows 10, version 1903, or later");
}

void write_text(std::FILE* stream, std::string_view text) {
    DWORD mode = 0;
    HANDLE console = console_of(stream, mode);
    if (console == nullptr) {
        std::fwrite(text.data(), 1, text.size(), stream);
        return;
    }
    std::wstring wide(text.size(), 0);
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                           static_cast<int>(wide.size()));
    DWORD written = 0;
    WriteConsoleW(console, wide.data(), length, &written, nullptr);
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    HANDLE console = console_of(stream, mode);
    return console != nullptr && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace vantage::cli
