#include <algorithm>

#include <vantage/map_file.hpp>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "map_hash.hpp"

namespace vantage {

Result<Game> MapFile::start(const GameOptions& options, Diagnostics& warnings) const {
    if (format_.start == nullptr) return fail(Problem{"maps of this format cannot be played", path_.string()});
    Result<Game> game = format_.start(*this, options, warnings);
    VANTAGE_TRY(game);
    const bool has_new_hash = format_.has_changed_since_0_1 || std::ranges::any_of(map().volumes, shapes_the_ground);
    game->detail.map_id = detail::MapId{content_hash(map()), content_.file_hash, has_new_hash};
    return game;
}

Result<> apply_rules_of(std::string_view name, Game& game, std::span<const MapFormat> formats) {
    const auto format = std::ranges::find(formats, name, &MapFormat::name);
    if (format != formats.end() && format->read == nullptr) {
        return fail(Problem::Kind::unsupported, "this build of Vantage leaves out {}", format->title);
    }
    if (format == formats.end() || format->apply_rules == nullptr) {
        return fail(R"(no game named "{}" has rules for a bare grid)", excerpt(name, 40));
    }
    format->apply_rules(game);
    return {};
}

}  // namespace vantage
