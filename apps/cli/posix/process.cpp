#include "../process.hpp"

#include <csignal>

#include <unistd.h>

namespace vantage::cli {

Result<> prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then an error like a full disk.
    return {};
}

void write_text(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

}  // namespace vantage::cli
