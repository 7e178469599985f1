#include "data_faults.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "open/map_formats.hpp"

#ifdef VANTAGE_FORMAT_GENERALS
#include "open/generals_files.hpp"
#endif
#ifdef VANTAGE_FORMAT_WARCRAFT3
#include <vantage/formats/warcraft3.hpp>
#endif

namespace vantage::check {
namespace {

#ifdef VANTAGE_FORMAT_GENERALS
Result<> read_as_generals_data(const MapRequest& request, Diagnostics& warnings) {
    SearchPath search;
    for (const std::string& path : request.data) VANTAGE_TRY(generals::add_data(search, path, warnings));
    auto code_page = open_code_page(request, generals::default_encoding);
    if (!code_page) return {};  // That is a fault of --encoding.

    Diagnostics oddities;  // Those of the game's own files are not worth a warning.
    VANTAGE_TRY(generals::read_game_data(search, *code_page, oddities));
    return {};
}
#endif

#ifdef VANTAGE_FORMAT_WARCRAFT3
Result<> read_as_warcraft3_data(const MapRequest& request, Diagnostics& warnings) {
    warcraft3::Members members;
    for (const std::string& path : request.data) VANTAGE_TRY(warcraft3::add_data(members, path, warnings));
    return {};
}
#endif

/// For any game.
Diagnostics problems_of_data([[maybe_unused]] const MapRequest& request) {
    Diagnostics problems;
#ifdef VANTAGE_FORMAT_GENERALS
    if (const Result<> read = read_as_generals_data(request, problems); !read) problems.push_back(read.error());
#endif
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (const Result<> read = read_as_warcraft3_data(request, problems); !read) problems.push_back(read.error());
#endif
    return problems;
}

}  // namespace

bool DataFaults::includes(const Problem& problem) {
    if (request_.data.empty()) return false;
    if (problem.where == "--data" || problem.where.starts_with("--data: ")) return true;
    if (!problems_) problems_ = problems_of_data(request_);
    return std::ranges::count(*problems_, problem) > 0;
}

std::optional<Problem> why_types_are_unchecked([[maybe_unused]] const MapRequest& request,
                                               [[maybe_unused]] const OpenedMap& opened) {
#ifdef VANTAGE_FORMAT_GENERALS
    if (request.data.empty() || !opened.generals_files || !opened.generals_files->data) return std::nullopt;
    if (generals::is_of_a_later_game(opened.map)) {
        return Problem{"it is not read for the games after Zero Hour, so their maps' types are not checked", "--data"};
    }
    const auto is_defined = [](const auto& entry) { return entry.second.tags.has_value(); };
    if (std::ranges::none_of(opened.generals_files->data->templates, is_defined)) {
        return Problem{"it defines no type of object for Generals, so those maps' types are not checked", "--data"};
    }
#endif
    return std::nullopt;
}

}  // namespace vantage::check
