#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <map>
#include <set>
#include <string>

#include <vantage/view.hpp>

#include "support/link.hpp"
#include "support/results.hpp"
#include "support/views.hpp"

namespace vantage {

inline Sighting unit_at(std::uint32_t id, Position position, bool is_priority = false) {
    return {.id = SightingId{id}, .state = {.position = position, .owner = 1}, .is_priority = is_priority};
}

/// Units 1 to `count`, each as far east as its id.
inline View row_of_units(int count) {
    View view{0, {{64, 4}, 16}};
    for (int id = 1; id <= count; ++id) view.sightings.push_back(unit_at(id, {id, 0}));
    return view;
}

/// Restores the order of sightings after a change of kind. The view must have no fields.
inline void sort_sightings(View& view) {
    std::ranges::stable_sort(view.sightings, {}, [](const Sighting& sighting) {
        return is_fixture(sighting.state.kind) ? SightingId::none : sighting.id;
    });
}

/// Moves a view to a later step, which has so many effects. Their ids follow `last_id`, as in a World's views.
inline void step_with_effects(View& view, int count, std::uint32_t& last_id) {
    ++view.step;
    view.effects.clear();
    for (int i = 0; i < count; ++i) {
        ++last_id;
        view.effects.push_back({.id = last_id, .step = view.step, .kind = last_id % 5, .position = {i, 3}});
    }
}

inline void reveal(View& view, CellRect area) {
    view.visible.fill(area, true);
    view.explored.fill(area, true);
}

/// A view that a host fills in by hand, and changes in every way that it may: wild values, and ids that come back.
class RestlessView {
public:
    explicit RestlessView(std::uint64_t seed, int longest_side = 140) : random_{seed}, longest_side_{longest_side} {
        begin();
    }

    View view;

    void change() {
        if (random_.one_in(100)) begin();
        view.step += random_.one_in(8) ? (random_.one_in(2) ? 3 : random_.next()) : 1;
        view.effects.clear();
        if (random_.one_in(10)) return;
        change_fog();
        change_sightings();
        change_fields();
        add_effects();
        if (random_.one_in(8)) view.player_value = any_word();
        if (random_.one_in(8)) view.relations[random_.below(max_players)] = static_cast<Relation>(random_.below(4));
        if (random_.one_in(4)) change_blips();
        if (random_.one_in(4)) view.pings.resize(random_.below(4), {any_word(), any_position(), any_int(), any_word()});
        change_marks(view.icons, [&](std::uint32_t id) {
            return Icon{id, any_position(), any_word(), std::bit_cast<Color>(any_int())};
        });
        change_marks(view.routes, [&](std::uint32_t id) {
            return Route{id, any_int(), any_word(), std::vector(random_.below(3), any_position())};
        });
        change_marks(view.camps, [&](std::uint32_t id) { return Camp{id, any_position(), any_word()}; });
        if (random_.one_in(3)) change_ground_fact();
    }

private:
    void begin() {
        const auto any_side = [&] {
            return random_.one_in(3) ? 16 * random_.between(1, 8) : random_.between(1, longest_side_);
        };
        const std::uint64_t step = view.step;
        view = View{random_.between(0, observer), {{any_side(), any_side()}, random_.between(1, 99), {-500, 7, 3}}};
        view.step = step;
        rows_.clear();
        for (int count = random_.one_in(4) ? 0 : random_.between(1, 8); count > 0; --count) declare_field();
    }

    std::uint32_t any_word() { return static_cast<std::uint32_t>(random_.next() >> random_.between(32, 63)); }
    std::int32_t any_int() {
        if (random_.one_in(16)) return std::numeric_limits<std::int32_t>::min();
        return static_cast<std::int32_t>(random_.one_in(2) ? any_word() : ~any_word());
    }
    Position any_position() {
        return {Fixed::from_raw(any_int()), Fixed::from_raw(any_int()), Fixed::from_raw(any_int())};
    }
    Cell any_cell() { return {random_.below(view.grid.size.width), random_.below(view.grid.size.height)}; }

    void change_fog() {
        for (int count = random_.below(12); count > 0; --count) {
            const CellRect area =
                CellRect::around(any_cell(), random_.one_in(2) ? 0 : random_.below(random_.between(1, 40)));
            if (random_.one_in(2)) {
                reveal(view, area);
                continue;
            }
            view.visible.fill(area, false);
            if (random_.one_in(6)) view.explored.fill(area, random_.one_in(2));
        }
    }

    void change_blips() {
        std::set<std::pair<int, int>> cells;
        for (int count = random_.below(6); count > 0; --count) cells.insert({any_cell().y, any_cell().x});
        view.blips.clear();
        for (const auto& [y, x] : cells) view.blips.push_back({x, y});
    }

    /// Now and then adds, replaces or removes one.
    template <class Mark>
    void change_marks(std::vector<Mark>& marks, auto any_mark) {
        if (!random_.one_in(3)) return;
        const std::uint32_t id = random_.one_in(10) ? UINT32_MAX : random_.between(1, 6);
        std::erase_if(marks, [&](const Mark& mark) { return mark.id == id; });
        if (!random_.one_in(3)) marks.insert(std::ranges::lower_bound(marks, id, {}, &Mark::id), any_mark(id));
    }

    /// The keys lie on both sides of 0 and of the highest.
    void change_ground_fact() {
        std::vector<GroundFact>& facts = view.ground_facts;
        const auto key = static_cast<std::uint64_t>(random_.between(-3, 3));
        std::erase_if(facts, [&](const GroundFact& fact) { return fact.key == key; });
        if (random_.one_in(3)) return;
        facts.insert(std::ranges::lower_bound(facts, key, {}, &GroundFact::key), {key, random_.next() | 1});
    }

    void walk(Fixed& coordinate) {
        const auto stride = static_cast<std::uint32_t>(random_.between(-70, 70)) << random_.between(0, 8);
        const std::uint32_t kept_bits = is_coarse_ ? ~255U : ~0U;
        coordinate = Fixed::from_raw(static_cast<std::int32_t>((coordinate.raw() + stride) & kept_bits));
    }

    void change_one(Sighting& sighting) {
        EntityState& state = sighting.state;
        const auto now_and_then = [&](auto& field, auto value) {
            if (random_.one_in(24)) field = value;
        };
        if (random_.one_in(2)) walk(state.position.x);
        if (random_.one_in(2)) walk(state.position.y);
        if (random_.one_in(4)) walk(state.position.z);
        if (!is_coarse_) now_and_then(state.position, any_position());
        now_and_then(state.owner, any_int());
        now_and_then(state.type, any_word());
        now_and_then(state.health, any_int());
        now_and_then(state.flags, static_cast<std::uint16_t>(random_.next()));
        now_and_then(state.kind, static_cast<EntityKind>(random_.below(4)));
        now_and_then(state.is_dead, !state.is_dead);
        now_and_then(state.payload[random_.below(8)], static_cast<std::uint8_t>(random_.next()));
        now_and_then(sighting.is_remembered, !sighting.is_remembered);
        now_and_then(sighting.is_priority, !sighting.is_priority);
    }

    void change_sightings() {
        std::vector<Sighting>& sightings = view.sightings;
        if (random_.one_in(10)) is_coarse_ = !is_coarse_;
        std::erase_if(sightings, [&](const Sighting& /*sighting*/) { return random_.one_in(20); });
        for (int count = random_.below(4); count > 0; --count) {
            const SightingId id{random_.one_in(20) ? UINT32_MAX : random_.between(1, 50)};
            if (std::ranges::find(sightings, id, &Sighting::id) != sightings.end()) continue;
            sightings.push_back({.id = id, .state = {.kind = static_cast<EntityKind>(random_.below(4))}});
        }
        for (Sighting& sighting : sightings) {
            if (random_.one_in(2)) change_one(sighting);
        }
        if (!sightings.empty() && random_.one_in(4))
            std::swap(sightings[0], sightings[random_.next() % sightings.size()]);
        sort_sightings(view);
    }

    void declare_field() {
        const auto type = static_cast<FieldType>(random_.below(6));
        must(view.fields.add({"field_" + std::to_string(view.fields.defs().size()), type,
                              static_cast<Audience>(random_.below(3)), random_.one_in(2),
                              type == FieldType::bytes ? random_.between(1, 9) : 0}));
    }

    void set_any_value(std::size_t row, FieldId field) {
        const FieldDef& def = view.fields.defs()[field];
        const std::string text(random_.below(def.size + 1), static_cast<char>(random_.below(3) * 120));
        const Fixed fixed = Fixed::from_raw(any_int());
        const std::array<SeenValue, 6> by_type{random_.one_in(2),      std::int64_t{any_int()}, fixed, fixed,
                                               std::string_view{text}, SightingId{any_word()}};
        must(view.fields.set(row, field, by_type[static_cast<int>(def.type)]));
    }

    /// Each row follows its sighting.
    void change_fields() {
        FieldTable& table = view.fields;
        if (random_.one_in(100)) declare_field();
        if (!table.has_fields()) return;
        table.resize(view.sightings.size());
        for (std::size_t row = 0; row < table.size(); ++row) {
            std::vector<std::uint32_t>& kept = rows_[view.sightings[row].id];
            if (random_.one_in(16)) kept.clear();
            kept.resize(table.stride());
            std::ranges::copy(kept, table.words_of(row));
            while (random_.one_in(3)) set_any_value(row, random_.below(static_cast<int>(table.defs().size())));
            std::copy_n(table.words_of(row), kept.size(), kept.begin());
        }
    }

    void add_effects() {
        const auto any_id = [&] { return SightingId{random_.one_in(2) ? 0 : any_word()}; };
        while (random_.one_in(3)) {
            view.effects.push_back({any_word(), random_.one_in(4) ? random_.next() : view.step,
                                    random_.one_in(4) ? Effect::death : any_word(), any_position(),
                                    std::bit_cast<std::array<std::uint8_t, 8>>(random_.next() >> random_.below(64)),
                                    any_id(), any_id(), any_id(), random_.one_in(4)});
        }
    }

    Random random_;
    int longest_side_;
    bool is_coarse_ = false;
    std::map<SightingId, std::vector<std::uint32_t>> rows_;
};

}  // namespace vantage
