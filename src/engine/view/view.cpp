#include <algorithm>
#include <functional>
#include <tuple>

#include <vantage/view.hpp>

#include "core/errors.hpp"

namespace vantage {

View::View(PlayerId viewer, const GridFrame& frame)
    : player{viewer}, grid{frame}, visible{frame.size}, explored{frame.size} {
    const bool is_player = viewer >= 0 && viewer < max_players;
    relations.fill(is_player ? Relation::hostile : Relation::neutral);
    if (is_player) relations[viewer] = Relation::own;
}

const Sighting* View::find(SightingId id) const {
    const auto units =
        std::ranges::partition_point(sightings, [](const Sighting& one) { return is_fixture(one.state.kind); });
    const auto unit = std::ranges::lower_bound(units, sightings.end(), id, {}, &Sighting::id);
    if (unit != sightings.end() && unit->id == id) return &*unit;
    const auto fixture =
        id == SightingId::none ? units : std::ranges::find(sightings.begin(), units, id, &Sighting::id);
    return fixture != units ? &*fixture : nullptr;
}

Fields View::fields_of(const Sighting& sighting) const {
    const std::less<> is_before;
    const bool is_element =
        !is_before(&sighting, sightings.data()) && is_before(&sighting, sightings.data() + sightings.size());
    const Sighting* element = is_element ? &sighting : find(sighting.id);
    return element != nullptr ? fields[element - sightings.data()] : Fields{};
}

std::uint64_t View::ground_fact(std::uint64_t key) const {
    const auto found = std::ranges::lower_bound(ground_facts, key, {}, &GroundFact::key);
    return found != ground_facts.end() && found->key == key ? found->value : 0;
}

bool View::operator==(const View& other) const {
    const auto knowledge = [](const View& view) {
        return std::tie(view.player, view.player_value, view.relations, view.grid, view.visible, view.explored,
                        view.sightings, view.blips, view.pings, view.icons, view.routes, view.camps, view.ground_facts,
                        view.fields, view.effects);
    };
    return knowledge(*this) == knowledge(other);
}

Result<> View::set_fog(std::span<const std::uint8_t> bytes) {
    const auto [width, height] = grid.size;
    if (bytes.size() != grid.size.cell_count()) {
        return fail("{} fog bytes do not fit a grid of {} by {} cells", bytes.size(), width, height);
    }
    const auto is_state = [](std::uint8_t byte) {
        const FogState state{byte};
        return state == FogState::unexplored || state == FogState::explored || state == FogState::visible;
    };
    if (const auto odd = std::ranges::find_if_not(bytes, is_state); odd != bytes.end()) {
        const auto index = odd - bytes.begin();
        return fail("cell ({}, {}) has the fog byte {}, which is not 0, 128 or 255", index % width, index / width,
                    *odd);
    }

    if (visible.size() != grid.size) visible = BitPlane{grid.size};
    if (explored.size() != grid.size) explored = BitPlane{grid.size};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const FogState state{bytes[y * width + x]};
            visible.set({x, y}, state == FogState::visible);
            explored.set({x, y}, state != FogState::unexplored);
        }
    }
    return {};
}

std::span<const int> FogBytes::update(const View& view) {
    const GridSize size = view.grid.size;
    assert(view.visible.size() == size && view.explored.size() == size);
    const bool is_new = bytes_.size() != size;
    if (is_new) {
        bytes_ = Grid<std::uint8_t>{size};
        visible_ = explored_ = BitPlane{size};
    }

    // Comparing packed copies costs far less than unpacking, and needs no record of changes in the view.
    differences_.assign(size.height, is_new ? 1 : 0);
    const auto catch_up = [&](BitPlane& copy, const BitPlane& plane) {
        for (int x = 0; x < size.width; x += BitPlane::strip_width) {
            BitPlane::Word* before = copy.word_at({x, 0});
            const BitPlane::Word* now = plane.word_at({x, 0});
            for (int y = 0; y < size.height; ++y) {
                differences_[y] |= static_cast<BitPlane::Word>(before[y] ^ now[y]);
                before[y] = now[y];
            }
        }
    };
    catch_up(visible_, view.visible);
    catch_up(explored_, view.explored);

    changed_rows_.clear();
    changed_rows_.reserve(size.height);
    for (int y = 0; y < size.height; ++y) {
        if (differences_[y] == 0) continue;
        changed_rows_.push_back(y);
        for (int x = 0; x < size.width; ++x) bytes_[{x, y}] = static_cast<std::uint8_t>(view.fog_at({x, y}));
    }
    return changed_rows_;
}

}  // namespace vantage
