#include "open_map.hpp"

#include <system_error>

#include <fmt/format.h>

#include <vantage/files.hpp>

#include "core/errors.hpp"
#include "map_formats.hpp"

namespace vantage::cli {
namespace {

/// The first to claim a map opens it.
std::vector<const MapFormat*> formats_built() {
    return {
#ifdef VANTAGE_FORMAT_GENERALS
        &generals_format,
#endif
#ifdef VANTAGE_FORMAT_WARCRAFT3
        &warcraft3_format,
#endif
    };
}

}  // namespace

Result<CodePage> open_code_page(const MapRequest& request, const char* default_encoding) {
    auto code_page = CodePage::open(request.encoding.empty() ? default_encoding : request.encoding);
    return code_page ? std::move(code_page) : fail(code_page.error().within("--encoding"));
}

void add_within(Diagnostics& warnings, const Diagnostics& found, std::string_view place) {
    for (const Problem& warning : found) warnings.push_back(warning.within(place));
}

Problem not_a_map(const std::string& place, bool is_empty) {
    if (is_empty) return {"the file is empty, so it is no map and no archive", place};
    std::vector<std::string_view> known;
    for (const MapFormat* format : formats_built()) known.push_back(format->description);
    if (known.empty()) return {"this build of Vantage leaves out every map format", place};
    return {fmt::format("this is not a map that Vantage knows; it reads {}", fmt::join(known, ", and ")), place};
}

Result<OpenedMap> open_map(const MapRequest& request, Diagnostics& warnings) {
    std::error_code error;
    const bool is_file = std::filesystem::is_regular_file(request.path, error);
    const auto start = is_file ? read_file_part(request.path, 0, 8) : std::vector<std::byte>{};
    VANTAGE_TRY(start);
    std::string lacking;
    for (const MapFormat* format : formats_built()) {
        if (format->claims(request.path, *start)) return format->open(request, warnings);
        lacking += (lacking.empty() ? "no " : " and no ") + format->key_file(request.path);
    }
    if (error) return fail(Problem{"cannot read: " + error.message(), request.path});
    if (!lacking.empty() && std::filesystem::is_directory(request.path, error)) {
        return fail(Problem{"this is a folder, and it holds " + lacking, request.path});
    }
    return fail(not_a_map(request.path, is_file && start->empty()));
}

}  // namespace vantage::cli
