#include "notes.hpp"

#include "states.hpp"

namespace vantage::cli::script {
namespace {

/// JSON follows. Saves that users hold depend on it: see docs/saves.md.
constexpr std::string_view notes_tag = "vantage script 1\n";

}  // namespace

std::vector<std::byte> Notes::to_bytes() const {
    Json json{{"names", Json::array()},
              {"modifiers", modifiers},
              {"icons", icons},
              {"routes", routes},
              {"camps", camps},
              {"disguises", Json::array()},
              {"priority_variants", priority_variants},
              {"levels", level_rows},
              {"blockers", blocker_rows},
              {"sees_plain_discs", sees_plain_discs},
              {"eyes_follow_terrain", eyes_follow_terrain}};
    if (plays_warcraft3) json["game"] = "warcraft3";
    if (day) json["day"] = {day->length, day->dawn, day->dusk, day->start};
    for (const auto [r, g, b, a] : player_colors) json["colors"].push_back({r, g, b, a});
    for (const auto& [id, name] : names) json["names"].push_back({id.index, id.generation, name});
    for (const auto& [id, name] : removed_volumes) json["removed_volumes"].push_back({id.index, id.generation, name});
    for (const auto& [key, state] : disguises) {
        json["disguises"].push_back({key.first.index, key.first.generation, key.second, state});
    }
    const std::string text = std::string{notes_tag} + json.dump();
    const auto bytes = std::as_bytes(std::span{text});
    return {bytes.begin(), bytes.end()};
}

std::optional<Notes> Notes::from_bytes(std::span<const std::byte> bytes) {
    const std::string_view text{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    if (!text.starts_with(notes_tag)) return std::nullopt;

    try {
        // Copying a value recurses, so its depth needs a limit.
        const Json json =
            Json::parse(text.substr(notes_tag.size()), [](int depth, auto /*event*/, const Json& /*parsed*/) {
                return depth < 8 ? true : throw BadLine{"it is nested too deeply"};
            });
        const auto id_in = [](const Json& entry) { return EntityId{entry.at(0), entry.at(1)}; };
        Notes notes;
        json.at("modifiers").get_to(notes.modifiers);
        json.at("icons").get_to(notes.icons);
        json.at("routes").get_to(notes.routes);
        json.at("camps").get_to(notes.camps);
        json.at("priority_variants").get_to(notes.priority_variants);
        json.at("levels").get_to(notes.level_rows);
        json.at("blockers").get_to(notes.blocker_rows);
        json.at("sees_plain_discs").get_to(notes.sees_plain_discs);
        json.at("eyes_follow_terrain").get_to(notes.eyes_follow_terrain);
        notes.plays_warcraft3 = json.value("game", "") == "warcraft3";
        if (json.contains("day")) {
            const std::vector<Value> steps = Value{"day", json["day"]}.list(4, 4, "four numbers");
            notes.day = {steps[0].whole(1), steps[1].whole(0), steps[2].whole(0), steps[3].whole(0)};
        }
        for (const Json& entry : json.value("colors", Json::array())) {
            notes.player_colors.push_back({entry.at(0), entry.at(1), entry.at(2), entry.at(3)});
        }
        for (const Json& entry : json.at("names")) entry.at(2).get_to(notes.names[id_in(entry)]);
        for (const Json& entry : json.value("removed_volumes", Json::array())) {
            entry.at(2).get_to(notes.removed_volumes[{entry.at(0), entry.at(1)}]);
        }
        for (const Json& entry : json.at("disguises")) {
            notes.disguises[{id_in(entry), entry.at(2).get<PlayerId>()}] = checked_disguise(Line{entry.at(3)});
        }
        return notes;
    } catch (const std::exception& error) {
        throw BadLine{"the script's part of the save is damaged: {}", excerpt(error.what())};
    }
}

}  // namespace vantage::cli::script
