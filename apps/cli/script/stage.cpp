#include "stage.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <vantage/files.hpp>
#include <vantage/games/pictures.hpp>

#include "core/text.hpp"
#include "layout.hpp"
#include "states.hpp"

namespace vantage::cli::script {

Stage::Stage(std::optional<StartedMap> match, std::string game, Diagnostics& warnings)
    : match_{std::move(match)}, warnings_{warnings} {
    notes_.game = std::move(game);
}

Game& Stage::game() {
    if (match_) return match_->game;
    if (!bare_game_) throw BadLine{R"(there is no world yet: begin with a "grid" or a "load" line, or give --map)"};
    return *bare_game_;
}

const SurroundingsIndex& Stage::surroundings() {
    static const Map no_map;
    if (!surroundings_) surroundings_.emplace(match_ ? match_->map : no_map);
    return *surroundings_;
}

void Stage::adopt(SavedGame saved, Notes notes) {
    if (match_) {
        checked(match_->game.restore(std::move(saved)));
        notes.game = notes_.game;
    } else {
        Game bare{.world = std::move(saved.world), .player_colors = notes.player_colors};
        if (saved.setup) bare.detail.map_id = saved.setup->map;  // So that a new save still belongs to that map.
        if (!notes.player_colors.empty()) bare.style.contact_of = plain_contacts(notes.player_colors);
        if (!notes.game.empty()) checked(apply_rules_of(notes.game, bare));
        bare_game_ = std::move(bare);
    }
    if (notes.day) game().day = notes.day;
    notes_ = std::move(notes);
    clients_.clear();
    screens_ = {.preferences = std::move(screens_.preferences)};
    living_.clear();
    modifier_names_.clear();
    volumes_.reset();
    scenery_.reset();
    for (const auto& [name, id] : notes_.modifiers) modifier_names_[id] = name;
    for (const auto& [id, name] : notes_.names) {
        if (world().entity(id)) living_[name] = id;
    }
    update_hooks();
}

void Stage::begin(const WorldDef& def, Notes notes) {
    if (match_) throw BadLine{R"(the world comes from --map, so there can be no "grid" line)"};
    adopt({checked(World::create(def))}, std::move(notes));
}

void Stage::step(int count) {
    Game& played = game();
    for (; count > 0; --count) {
        played.step();

        // A view has the effects of only one step, and the next "packet" question may be many steps away.
        for (auto& [player, client] : clients_) {
            if (const auto view = played.world.view(player)) checked(client.queue_effects(**view));
        }
    }
}

void Stage::save(const std::string& path) {
    notes_.eyes_follow_terrain = !game().detail.surface.samples.empty();
    std::erase_if(notes_.modifiers, [&](const auto& named) { return !world().has_modifier(named.second); });
    notes_.day = game().day;
    notes_.player_colors = game().player_colors;
    checked(check_output_path(path, "a save"));
    for (const std::string& foreign : foreign_saves_) {
        std::error_code is_missing;
        if (are_outputs_forced() || !std::filesystem::equivalent(path, foreign, is_missing)) continue;
        checked(Result<>{in_the_way(path, "this save holds another program's data, which would be lost")});
    }
    checked(write_output(path, game().save(notes_.to_bytes())));
}

void Stage::load(const std::string& path) {
    constexpr std::size_t largest_save = std::size_t{1} << 30;

    // A load that fails ends the run, so the old world need not take memory beside the new one.
    clients_.clear();
    bare_game_.reset();

    const ReadingOwnOutput reading;
    SavedGame saved = checked(SavedGame::load(checked(read_file(path, largest_save))).map_error([&](const Problem& p) {
        return p.within(path);
    }));

    std::optional<Notes> notes = Notes::from_bytes(saved.host_data);
    if (!notes && !saved.host_data.empty()) {
        warnings_.push_back(
            {"another program's data is in it; a script passes over that, and will not save it again", path});
        foreign_saves_.insert(path);
    }
    const bool is_on_grid =
        match_ && (saved.world.grid() == game().detail.first_grid || saved.world.grid() == game().detail.own_grid);
    if (match_ && (!is_on_grid || (notes && notes->day.has_value() != game().day.has_value()))) {
        throw BadLine{"{}: it was not saved on the map that --map names, or not with this --cell-size", path};
    }
    const bool has_terrain_eyes = match_ && world().height_rule();
    if (notes && notes->eyes_follow_terrain != has_terrain_eyes) {
        throw BadLine{"{}: it was saved {} --map and --sight terrain, or --built-in, and must be loaded so", path,
                      has_terrain_eyes ? "without" : "with"};
    }
    adopt(std::move(saved), std::move(notes).value_or(Notes{}));
}

EntityId Stage::entity_named(const Value& name) const {
    const auto found = living_.find(name.text());
    if (found == living_.end()) throw BadLine{"no entity is named {}", excerpt(name.json().dump())};
    return found->second;
}

Json Stage::name_of(EntityId id) const {
    const auto found = notes_.names.find(id);
    return found == notes_.names.end() ? Json{} : Json(found->second);
}

std::string Stage::name_of(VolumeId id) {
    if (const Result<const Volume*> volume = world().markup().volume(id)) return (*volume)->name;
    const auto found = notes_.removed_volumes.find(id);
    return found == notes_.removed_volumes.end() ? "" : found->second;
}

Json Stage::name_of(ModifierId id) const {
    const auto found = modifier_names_.find(id);
    return found == modifier_names_.end() ? Json(id) : Json(found->second);
}

std::optional<ModifierId> Stage::modifier_named(const std::string& name) {
    const auto found = notes_.modifiers.find(name);
    if (found == notes_.modifiers.end() || !world().has_modifier(found->second)) return std::nullopt;
    return found->second;
}

void Stage::name_modifier(ModifierId id, const std::string& name) {
    const auto [entry, is_new] = notes_.modifiers.try_emplace(name, id);
    if (!is_new) modifier_names_.erase(std::exchange(entry->second, id));
    modifier_names_[id] = name;
}

VolumeDirectory& Stage::volumes() {
    if (!volumes_) {
        const std::vector<VolumeId> ids = world().markup().volume_ids();
        volumes_.emplace();
        for (const VolumeId id : ids) volumes_->add(name_of(id), id);
    }
    return *volumes_;
}

const SceneryIndex& Stage::scenery() {
    if (!scenery_) scenery_.emplace(world());
    return *scenery_;
}

void Stage::note_change(EntityId id) {
    if (scenery_) scenery_->update(world(), id);
}

EntityId Stage::spawn(const std::string& name, const EntityDef& def) {
    if (living_.contains(name)) throw BadLine{"there is already an entity named {}", excerpt(Json(name).dump())};
    const EntityId id = checked(game().spawn(def));
    living_[name] = id;
    notes_.names[id] = name;
    note_change(id);
    return id;
}

void Stage::remove(const Line& line) {
    const EntityId id = entity_in(line);
    checked(game().remove(id));
    note_change(id);
    living_.erase(line["name"].text());
}

void Stage::update_hooks() {
    Hooks of_rules = rules().hooks();
    of_rules.are_of_rules = true;
    if (!notes_.priority_variants.empty()) {
        of_rules.is_priority = [this](PlayerId /*recipient*/, const EntityState& state) {
            return notes_.priority_variants.contains(state.variant());
        };
    }
    world().set_hooks(std::move(of_rules));

    // With no disguises, a world that waits for another host's hooks must go on waiting.
    if (notes_.disguises.empty()) return;
    world().set_hooks({.customize = [this](PlayerId recipient, EntityId id, EntityState& state) {
        const auto disguise = notes_.disguises.find({id, recipient});
        if (disguise != notes_.disguises.end()) read_state(Line{disguise->second}, state);
    }});
}

wire::Encoder& Stage::client_of(PlayerId player) {
    if (!clients_.contains(player)) join(player, wire::EncoderDef{}.max_updates);
    return clients_.at(player);
}

void Stage::join(PlayerId player, std::size_t max_updates) {
    checked(world().view(player));
    clients_.insert_or_assign(player, checked(wire::Encoder::create({max_updates, SIZE_MAX})));
}

Minimap Stage::minimap(int size) {
    if (match_) return checked(make_minimap(match_->map, match_->game, size));

    const GridFrame& grid = world().grid();
    const Grid<std::uint8_t> levels = levels_from_rows(notes_.level_rows);
    const BitPlane blockers = blockers_from_rows(notes_.blocker_rows);
    for (const GridSize drawn : {levels.size(), blockers.size()}) {
        if (drawn != GridSize{} && drawn != grid.size) throw BadLine{"the saved backdrop is not of the world's size"};
    }
    const Projection projection = checked(Projection::create(grid.bounds(), size));
    return {projection, shade_levels(grid, levels, blockers, projection), game().style};
}

}  // namespace vantage::cli::script
