#include <algorithm>
#include <tuple>

#include "view_builder.hpp"

// Which marks a viewer gets. An icon reads the viewer's own sightings, and never the entity, so it cannot betray one.

namespace vantage {
namespace {

/// Keeps the marks of a view for which `update(source, mark)` returns true, along with the list of their sources.
void keep_marks_if(auto& sources, auto& marks, auto update) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (!update(sources[i], marks[i])) continue;
        sources[kept] = sources[i];
        if (kept != i) marks[kept] = std::move(marks[i]);
        ++kept;
    }
    sources.resize(kept);
    marks.resize(kept);
}

auto looks_of(const Icon& icon) {
    return std::tuple{icon.position, icon.picture, icon.tint.r, icon.tint.g, icon.tint.b, icon.tint.a};
}

}  // namespace

/// Nothing, if the viewer has no place for it.
std::optional<Position> ViewBuilder::place_icon(const IconDef& def, KnownIcon& known) const {
    const EntityId* entity = std::get_if<EntityId>(&def.place);
    if (const EntityId wanted = entity != nullptr ? *entity : EntityId{}; known.entity != wanted) {
        known = {known.icon, known.shown_as, wanted};
    }
    if (entity == nullptr) return truth_.rounded(*std::get_if<Position>(&def.place));

    known.sighting = std::max(known.sighting, viewer_.newest_sighting_of(*entity, known.searched));
    known.searched = SightingId{viewer_.sightings_numbered};
    const Sighting* sighting = viewer_.sighting(known.sighting);
    if (sighting != nullptr) known.last_place = sighting->state.position;
    const bool has_gone = sighting == nullptr || sighting->state.is_dead;
    return has_gone && def.goes_with_entity ? std::nullopt : known.last_place;
}

void ViewBuilder::update_icons() {
    KnownMarks& marks = viewer_.marks;
    std::vector<Icon>& shown = viewer_.view.icons;
    const std::vector<KnownIcon>& before = scratch_.known_icons = marks.icons;
    marks.icons.clear();
    shown.clear();
    scratch_.new_icons.clear();

    auto earlier = before.begin();
    for (const IconMark& mark : truth_.marks.icons.marks) {
        if (!mark.audience[viewer_.player()]) continue;
        while (earlier != before.end() && earlier->icon < mark.id) ++earlier;
        const bool is_known = earlier != before.end() && earlier->icon == mark.id;
        KnownIcon& known = marks.icons.emplace_back(is_known ? *earlier : KnownIcon{mark.id});

        const IconDef& def = mark.def;
        const std::optional<Position> place = place_icon(def, known);
        if (!def.is_visible || !place || viewer_.view.fog_at(nearest_cell(truth_.grid, *place)) < def.min_fog) {
            known.shown_as = 0;
        } else if (const Icon icon{known.shown_as, *place, def.picture, def.tint}; icon.id != 0) {
            shown.push_back(icon);
        } else {
            scratch_.new_icons.push_back({icon, marks.icons.size() - 1});
        }
    }
    std::ranges::sort(shown, {}, &Icon::id);

    // Like sightings, they are numbered in the order of what the viewer sees of them.
    std::ranges::sort(scratch_.new_icons, {},
                      [](const NewIcon& one) { return std::pair{looks_of(one.icon), one.place}; });
    for (auto& [icon, place] : scratch_.new_icons) {
        icon.id = marks.icons[place].shown_as = ++marks.icons_numbered;
        shown.push_back(icon);
    }
}

void ViewBuilder::update_routes() {
    KnownMarks& known = viewer_.marks;
    std::vector<Route>& shown = viewer_.view.routes;
    const MarkList<RouteMark>& routes = truth_.marks.routes;

    // A route's audience never changes, so any that the viewer lacks is newer than all that it has.
    const RouteId newest = known.routes.empty() ? RouteId::none : known.routes.back();
    const auto first_new = std::ranges::upper_bound(routes.marks, newest, {}, &RouteMark::id);
    for (const RouteMark& mark : std::span{first_new, routes.marks.end()}) {
        if (!mark.audience[viewer_.player()]) continue;
        known.routes.push_back(mark.id);
        shown.push_back({++known.routes_numbered, mark.def.owner, mark.def.kind});
    }

    keep_marks_if(known.routes, shown, [&](RouteId id, Route& route) {
        const RouteMark* mark = routes.find(id);
        if (mark == nullptr) return false;
        route.points = mark->def.points;
        for (Position& point : route.points) point = truth_.rounded(point);
        return true;
    });
}

void ViewBuilder::update_camps() {
    KnownMarks& known = viewer_.marks;
    View& view = viewer_.view;
    const MarkList<CampMark>& camps = truth_.marks.camps;

    const auto first_new = std::ranges::upper_bound(camps.marks, known.last_camp_learnt, {}, &CampMark::id);
    for (const CampMark& mark : std::span{first_new, camps.marks.end()}) {
        known.camps.push_back(known.last_camp_learnt = mark.id);
        view.camps.push_back({++known.camps_numbered, truth_.rounded(mark.position), mark.strength});
    }

    const auto is_visible = [&](Cell cell) { return view.visible.test(cell); };
    keep_marks_if(known.camps, view.camps, [&](CampId id, const Camp& /*camp*/) {
        const CampMark* mark = camps.find(id);
        return mark != nullptr && !(mark->is_cleared() && std::ranges::any_of(mark->places, is_visible));
    });
}

}  // namespace vantage
