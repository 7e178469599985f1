#include "twin_worlds.hpp"

#include <set>
#include <tuple>

#include "support/must.hpp"

namespace vantage {
namespace {

constexpr GridFrame twin_grid{{18, 14}, 8};
constexpr PlayerId victim = 0;

/// What the model would let the player know if these entities were there, without any id or order.
auto knowledge_of(Model& model, const std::map<std::uint32_t, EntityDef>& cast) {
    model.things.clear();
    for (const auto& [number, def] : cast) model.things[{number, 1}] = {def, static_cast<int>(number)};
    model.pass_time();
    model.refresh(victim);

    const View& view = model.minds[victim].view;
    std::set<std::pair<EntityState, bool>> states;
    for (const Sighting& sighting : view.sightings) states.insert({sighting.state, sighting.is_remembered});
    return std::tuple{view.visible, view.explored, view.blips, states, view.camps};
}

/// Every entity has one, of a sort that follows from its number. The model is not told, so none may show a difference.
IconDef icon_on(EntityId entity, std::uint32_t number) {
    return {.place = entity,
            .picture = number,
            .min_fog = number % 5 == 0 ? FogState::visible : FogState::unexplored,
            .goes_with_entity = number % 2 == 0};
}

Position anywhere(Random& random) {
    return {Fixed::from_raw(random.below(twin_grid.size.width * twin_grid.cell_size.raw())),
            Fixed::from_raw(random.below(twin_grid.size.height * twin_grid.cell_size.raw()))};
}

}  // namespace

TwinWorlds::TwinWorlds(std::uint64_t seed) : random_{seed} {
    WorldDef def{.grid = twin_grid,
                 .players = 3,
                 .levels = Grid<std::uint8_t>{twin_grid.size},
                 .blockers = BitPlane{twin_grid.size},
                 .flyers_seen_in_range = random_.one_in(3),
                 .position_precision = 1};
    def.levels.row(random_.below(twin_grid.size.height))[random_.below(twin_grid.size.width)] = 1;
    def.volumes = {any_volume("conceals", 70), any_volume("conceals", 70), any_volume("conceals", 70),
                   any_volume("conceals", 70), any_volume("blocks_sight", 30)};
    const Hooks hooks{
        .customize =
            [](PlayerId recipient, EntityId /*id*/, EntityState& state) {
                if (state.owner != recipient && state.type % 2 == 0) state.health = 0;
            },
        .is_priority = [](PlayerId /*recipient*/, const EntityState& state) { return state.type % 3 == 0; }};

    Cast cast;
    while (cast.size() < 26) {
        EntityDef entity = any_entity();
        entity.is_known_from_start = entity.state.kind != EntityKind::unit && random_.one_in(2);
        if (cast.size() < 2) entity = {{anywhere(random_), victim, last_number_}, {.sight = 30}};
        cast[last_number_] = entity;
    }
    for (int i = 0; i < 2; ++i) {
        Twin& twin = twins_.emplace_back(Twin{must(World::create(def)), {.world = def, .hooks = hooks}});
        twin.world.set_hooks(hooks);
        for (const VolumeId id : twin.world.markup().volume_ids()) twin.model.volumes[id] = {def.volumes[id.index]};
        for (const auto& [number, entity] : cast) {
            if (entity.is_known_from_start) twin.model.landmarks.push_back({{number, 1}, entity});
        }
        twin.model.minds[victim].is_connected = true;
        must(twin.world.connect(victim));
        enact(twin, cast);
        for (std::uint32_t number = 3; number < 15; ++number) {
            const Position place = cast.at(number).state.position;
            const CampId id = must(twin.world.add_camp({{twin.ids.at(number)}, number}));
            twin.model.camps[id] = {{{{number, 1}}, number, place}, {place}};
        }
    }
}

EntityDef TwinWorlds::any_entity() {
    const auto kind = static_cast<EntityKind>(random_.one_in(2) ? 0 : random_.between(1, 2));
    const bool is_unit = kind == EntityKind::unit;
    const PlayerId owner = kind == EntityKind::scenery ? nobody : random_.one_in(12) ? victim : random_.between(1, 2);
    return {.state = {.position = anywhere(random_), .owner = owner, .type = ++last_number_, .kind = kind},
            .senses = {.sight = random_.below(28),
                       .night_sight = random_.below(16),
                       .detection = random_.one_in(4) ? 16 : 0,
                       .radar = random_.one_in(6) ? 40 : 0},
            .body = {.width = is_unit ? 0 : random_.below(12),
                     .is_air = is_unit && random_.one_in(5),
                     .is_invisible = random_.one_in(6),
                     .blocks_sight = !is_unit}};
}

Volume TwinWorlds::any_volume(const std::string& attribute, int longest_side) {
    const Vec2 corner = anywhere(random_).xy();
    const auto side = static_cast<float>(random_.between(longest_side / 2, longest_side));
    return {.shape = Rect{corner, corner + Vec2{side, side}}, .attributes = {{attribute, "true"}}};
}

/// The same generator does the same to whatever two casts have in common.
void TwinWorlds::change(Cast& cast, Random random) const {
    for (std::uint32_t number = 1; number <= last_number_; ++number) {
        const int choice = random.below(60);
        const Position place = anywhere(random);
        const auto found = cast.find(number);
        if (found == cast.end()) continue;

        EntityState& state = found->second.state;
        const bool is_scout = number <= 2;
        if (choice == 0 && !is_scout) {
            cast.erase(found);
        } else if (choice == 1 && !is_scout) {
            state.is_dead = true;
        } else if (choice == 2 && state.kind == EntityKind::building) {
            state.owner = place.x.raw() % 3;
        } else if (choice > 3 && choice < 8) {
            state.health = choice;
        } else if (choice == 3 || (choice < 24 && state.kind == EntityKind::unit)) {
            state.position = place;
        }
    }
}

void TwinWorlds::change_players() {
    const bool shares = random_.one_in(8);
    const PingDef ping{anywhere(random_), 1};
    const bool has_ping = random_.one_in(4);
    const bool is_night = random_.one_in(4);
    modifier_.reset();
    if (random_.one_in(10)) {
        const FogState state = random_.one_in(2) ? FogState::visible : FogState::unexplored;
        modifier_ = {victim, Circle{anywhere(random_), 16}, state, false, random_.one_in(2)};
    }
    for (Twin& twin : twins_) {
        twin.world.set_night(twin.model.is_night = is_night);
        if (modifier_) twin.model.modifiers[ModifierId(twin.model.modifiers.size())] = {*modifier_};
        must(twin.world.share_vision(1, victim, shares));
        twin.model.shares.clear();
        if (shares) twin.model.shares.insert({1, victim});
        if (has_ping) must(twin.world.ping(victim, ping));

        // What the others do among themselves differs from one world to the other.
        const PlayerId other = random_.between(1, 2);
        must(random_.one_in(2) ? twin.world.connect(other) : twin.world.disconnect(other));
        must(twin.world.ping(other, {anywhere(random_)}));
        must(twin.world.add_icon({.place = anywhere(random_), .recipients = std::vector{other}}));
        must(twin.world.add_route({.owner = other, .points = {anywhere(random_)}, .shared_with = {3 - other}}));
        if (has_ping) must(twin.world.add_route({.owner = victim, .points = {ping.position}}));
        must(twin.world.set_player_value(other, random_.below(9)));
        must(twin.world.set_relation(other, victim, static_cast<Relation>(random_.between(1, 3))));
        must(twin.world.share_vision(other, 3 - other, random_.one_in(2)));
        must(twin.world.add_modifier({.player = other, .area = Circle{anywhere(random_), 30}, .steps = 2}));
    }
}

/// Starts from two equal casts, and gives back each difference that the model says the player would not notice.
std::array<TwinWorlds::Cast, 2> TwinWorlds::without_what_shows(const std::array<Cast, 2>& wanted) const {
    // Whatever is gone from one world for good, or was never in it, can only be made equal by leaving it out.
    Cast common = wanted[0];
    std::erase_if(common, [&](const auto& entry) { return !wanted[1].contains(entry.first); });
    for (const Twin& twin : twins_) {
        // A camp stays cleared though its member lives again, so the other world must catch up.
        for (const auto& [id, camp] : twin.model.camps) {
            const auto member = common.find(camp.def.members[0].index);
            if (camp.is_cleared && member != common.end()) member->second.state.is_dead = true;
        }
    }
    std::array casts{common, common};

    const auto knowledge = [&](int twin, const Cast& cast) {
        Model trial = twins_[twin].model;
        return knowledge_of(trial, cast);
    };
    const auto known = knowledge(0, common);
    for (const int twin : {0, 1}) {
        for (const auto& [number, def] : wanted[twin]) {
            Cast cast = casts[twin];
            cast[number] = def;
            if (cast != casts[twin] && knowledge(twin, cast) == known) casts[twin] = cast;
        }
    }
    return casts;
}

/// It lasts one step, and is added only if the model says that the player would not notice.
void TwinWorlds::try_a_secret_volume(Twin& twin, const Cast& cast) {
    const Volume volume = any_volume(random_.one_in(2) ? "conceals" : "blocks_sight", 30);
    Model without = twin.model;
    Model with = twin.model;
    with.volumes[{UINT32_MAX, 1}] = {volume};
    if (knowledge_of(with, cast) != knowledge_of(without, cast)) return;
    twin.secret_volume = must(twin.world.add_volume(volume));
    ++secrets_.volumes;
}

/// Each world spawns in an order of its own, so their slots differ too.
void TwinWorlds::enact(Twin& twin, const Cast& cast) {
    std::erase_if(twin.ids, [&](const auto& entry) {
        if (!cast.contains(entry.first)) must(twin.world.remove(entry.second));
        return !cast.contains(entry.first);
    });
    std::multimap<std::uint64_t, EntityDef> shuffled;
    for (const auto& [number, def] : cast) shuffled.insert({random_.next(), def});
    for (const auto& [order, def] : shuffled) {
        if (const auto id = twin.ids.find(def.state.type); id != twin.ids.end()) {
            // Player 2 never shares with the victim, so the model need not know of the sight that it leaves behind.
            const bool lingers = def.state.is_dead && twin.cast.at(def.state.type).state.owner == 2;
            if (lingers) must(twin.world.kill(id->second, 3));
            must(twin.world.set_entity(id->second, def));
        } else {
            const EntityId spawned = twin.ids[def.state.type] = must(twin.world.spawn(def));
            must(twin.world.add_icon(icon_on(spawned, def.state.type)));
        }
    }
    twin.cast = cast;
    if (modifier_) must(twin.world.add_modifier(*modifier_));  // Last, since it acts at once.
    twin.world.step();
    knowledge_of(twin.model, cast);
}

void TwinWorlds::step() {
    change_players();
    std::array wanted{twins_[0].cast, twins_[1].cast};
    const EntityDef newcomer = any_entity();
    const Random for_both{random_.next()};
    for (Cast& cast : wanted) {
        cast[newcomer.state.type] = newcomer;
        change(cast, for_both);
    }
    for (Cast& cast : wanted) {
        const EntityDef secret = any_entity();
        cast[secret.state.type] = secret;
        change(cast, Random{random_.next()});
    }

    const std::array casts = without_what_shows(wanted);
    for (Twin& twin : twins_) {
        if (const auto volume = std::exchange(twin.secret_volume, std::nullopt))
            must(twin.world.remove_volume(*volume));
    }
    const int chosen = random_.below(2);
    try_a_secret_volume(twins_[chosen], casts[chosen]);
    for (const int twin : {0, 1}) enact(twins_[twin], casts[twin]);
    for (const int twin : {0, 1}) count_secrets(twin);
}

void TwinWorlds::count_secrets(int twin) {
    const Twin& other = twins_[1 - twin];
    const Model::Mind& mind = twins_[twin].model.minds[victim];
    const std::vector<Icon>& icons = must(twins_[twin].world.view(victim))->icons;
    for (const auto& [number, def] : twins_[twin].cast) {
        const bool is_absent = !other.cast.contains(number);
        const bool is_changed = twin == 0 && !is_absent && other.cast.at(number) != def;
        const bool is_remembered = std::ranges::count(mind.known, EntityId{number, 1}, &Model::Known::entity) > 0;
        secrets_.changed += is_changed ? 1 : 0;
        secrets_.absent += is_absent ? 1 : 0;
        secrets_.felled += is_absent && is_remembered ? 1 : 0;
        if (!is_changed && !is_absent) continue;
        secrets_.iconed += static_cast<int>(std::ranges::count(icons, number, &Icon::picture));
        const Explanation why = must(twins_[twin].world.explain(victim, twins_[twin].ids.at(number)));
        secrets_.concealed += why.reason == Explanation::Reason::concealed ? 1 : 0;
    }
    for (const auto& [id, camp] : mind.camps) {
        secrets_.cleared += twins_[twin].model.camps.at(id).is_cleared && !other.model.camps.at(id).is_cleared ? 1 : 0;
    }
}

}  // namespace vantage
