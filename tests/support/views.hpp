#pragma once

#include <ostream>

#include <vantage/view.hpp>

#include "planes.hpp"

namespace vantage {

/// 'v' is visible, 'e' explored and '.' unexplored.
inline Rows fog_of(const View& view) {
    return draw_cells(view.grid.size, [&](Cell cell) {
        if (view.fog_at(cell) == FogState::visible) return 'v';
        return view.fog_at(cell) == FogState::explored ? 'e' : '.';
    });
}

inline void PrintTo(const Sighting& sighting, std::ostream* out) {
    const EntityState& state = sighting.state;
    *out << '#' << static_cast<int>(sighting.id) << " kind " << static_cast<int>(state.kind) << " of " << state.owner
         << " at " << state.position.x.to_double() << ',' << state.position.y.to_double() << " health " << state.health
         << " flags " << state.flags << (sighting.is_remembered ? " remembered" : "");
}

inline void PrintTo(const View& view, std::ostream* out) {
    *out << "the view of player " << view.player << ", with " << view.blips.size() << " blips";
    for (const std::string& row : fog_of(view)) *out << '\n' << row;
    for (const Sighting& sighting : view.sightings) PrintTo(sighting, &(*out << '\n'));
    const auto print = [&](const char* noun, std::uint32_t id, Position at) {
        *out << '\n' << noun << ' ' << id << " at " << at.x.to_double() << ',' << at.y.to_double();
    };
    for (const Icon& icon : view.icons) print("icon", icon.id, icon.position);
    for (const Route& route : view.routes) {
        for (const Position point : route.points) print("route", route.id, point);
    }
    for (const Camp& camp : view.camps) print("camp", camp.id, camp.position);
    for (const GroundFact& fact : view.ground_facts) *out << "\nfact " << fact.key << " = " << fact.value;
    for (const Effect& effect : view.effects) {
        print(effect.kind == Effect::death ? "death" : "effect", effect.id, effect.position);
        for (const SightingId id : {effect.subject, effect.source, effect.target}) *out << " #" << static_cast<int>(id);
    }
    for (std::size_t i = 0; i < view.fields.words().size(); ++i)
        *out << (i % view.fields.stride() == 0 ? "\nfields " : " ") << view.fields.words()[i];
}

}  // namespace vantage
